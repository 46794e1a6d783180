//! Splits a method's code into instructions, and finds their jumps.

use anyhow::{Context, Result, ensure};

use crate::jvm::wire::Reader;

pub const NOP: u8 = 0x00;
pub const ACONST_NULL: u8 = 0x01;
pub const ICONST_0: u8 = 0x03;
pub const LCONST_0: u8 = 0x09;
pub const FCONST_0: u8 = 0x0b;
pub const DCONST_0: u8 = 0x0e;
pub const BIPUSH: u8 = 0x10;
pub const SIPUSH: u8 = 0x11;
pub const LDC: u8 = 0x12;
pub const LDC_W: u8 = 0x13;
pub const ALOAD_0: u8 = 0x2a;
pub const ALOAD_1: u8 = 0x2b;
pub const IASTORE: u8 = 0x4f;
pub const POP: u8 = 0x57;
pub const DUP: u8 = 0x59;
pub const DUP_X2: u8 = 0x5b;
pub const DUP2: u8 = 0x5c;
pub const DUP2_X1: u8 = 0x5d;
pub const IFEQ: u8 = 0x99;
pub const IF_ICMPEQ: u8 = 0x9f;
pub const IF_ICMPNE: u8 = 0xa0;
pub const IF_ACMPEQ: u8 = 0xa5;
pub const IF_ACMPNE: u8 = 0xa6;
const TABLESWITCH: u8 = 0xaa;
const LOOKUPSWITCH: u8 = 0xab;
pub const ARETURN: u8 = 0xb0;
pub const RETURN: u8 = 0xb1;
pub const PUTSTATIC: u8 = 0xb3;
pub const INVOKEVIRTUAL: u8 = 0xb6;
pub const INVOKESPECIAL: u8 = 0xb7;
pub const INVOKESTATIC: u8 = 0xb8;
pub const INVOKEINTERFACE: u8 = 0xb9;
pub const NEW: u8 = 0xbb;
pub const NEWARRAY: u8 = 0xbc;
pub const ANEWARRAY: u8 = 0xbd;
pub const ATHROW: u8 = 0xbf;
const WIDE: u8 = 0xc4;
pub const MULTIANEWARRAY: u8 = 0xc5;
const IINC: u8 = 0x84;

pub struct Instruction {
    /// Its offset in the original code.
    pub at: usize,
    pub bytes: Vec<u8>,
    pub jumps: Vec<Jump>,
    /// Code to run first, which jumps to this instruction also reach.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

/// A relative offset within an instruction's bytes.
pub struct Jump {
    pub field: std::ops::Range<usize>,
    pub distance: i32,
}

impl Instruction {
    pub fn opcode(&self) -> u8 {
        self.bytes[0]
    }

    /// The constant that it names, if it is of a kind that names one.
    pub fn constant(&self) -> u16 {
        if self.opcode() == LDC {
            return self.bytes[1].into();
        }
        self.bytes.get(1..3).map_or(0, |index| u16::from_be_bytes([index[0], index[1]]))
    }
}

pub fn split(code: &[u8]) -> Result<Vec<Instruction>> {
    let mut instructions = Vec::new();
    let mut at = 0;
    while at < code.len() {
        let (length, fields) = shape(&code[at..], at)?;
        let bytes = code.get(at..at + length).context("an instruction is cut off")?.to_vec();
        let jumps = fields.into_iter().map(|field| {
            let sign = -i32::from(bytes[field.start] >> 7);
            let distance = bytes[field.clone()].iter().fold(sign, |sum, &byte| sum << 8 | i32::from(byte));
            Jump { field, distance }
        });
        instructions.push(Instruction {
            at,
            jumps: jumps.collect(),
            bytes,
            before: Vec::new(),
            after: Vec::new(),
        });
        at += length;
    }
    Ok(instructions)
}

/// An instruction's length, and where its jumps are.
fn shape(code: &[u8], at: usize) -> Result<(usize, Vec<std::ops::Range<usize>>)> {
    let jump = |width: usize| (1 + width, std::iter::once(1..1 + width).collect());
    let length = match code[0] {
        0x99..=0xa8 | 0xc6 | 0xc7 => return Ok(jump(2)),
        0xc8 | 0xc9 => return Ok(jump(4)),
        TABLESWITCH | LOOKUPSWITCH => return switch(code, 4 - at % 4),
        BIPUSH | LDC | 0x15..=0x19 | 0x36..=0x3a | 0xa9 | NEWARRAY => 2,
        SIPUSH | LDC_W | 0x14 | IINC | 0xb2..=INVOKESTATIC | NEW | ANEWARRAY | 0xc0 | 0xc1 => 3,
        MULTIANEWARRAY => 4,
        INVOKEINTERFACE | 0xba => 5,
        WIDE if code.get(1) == Some(&IINC) => 6,
        WIDE => 4,
        _ => 1,
    };
    Ok((length, Vec::new()))
}

/// `start` is where the table begins, after the padding.
fn switch(code: &[u8], start: usize) -> Result<(usize, Vec<std::ops::Range<usize>>)> {
    let mut reader = Reader(code);
    reader.take(start + 4)?;
    let first = i64::from(reader.u32()? as i32);
    let (cases, stride) =
        if code[0] == TABLESWITCH { (i64::from(reader.u32()? as i32) - first + 1, 4) } else { (first, 8) };
    ensure!((0..=code.len() as i64).contains(&cases), "a switch has an impossible size");
    let targets = (0..cases as usize).map(|case| start + 12 + case * stride);
    let fields: Vec<_> = std::iter::once(start).chain(targets).map(|field| field..field + 4).collect();
    let header = if code[0] == TABLESWITCH { 12 } else { 8 };
    Ok((start + header + cases as usize * stride, fields))
}
