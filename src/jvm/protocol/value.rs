//! Java's values on the wire, in both directions. Its side is `Values.java`.

use anyhow::{Result, bail, ensure};

use crate::jvm::wire::{Reader, Writer};
use crate::model::{Handle, Value};

const DEEPEST_VALUE: usize = 16;

pub fn write_value(writer: &mut Writer, value: &Value) {
    match value {
        Value::Null => writer.u8(0),
        Value::Bool(truth) => writer.u8(1).u8(*truth),
        Value::Int(number) => writer.u8(2).i64(*number),
        Value::Float(number) => writer.u8(3).f64(*number),
        Value::Char(letter) => writer.u8(4).count(*letter as usize),
        Value::Text(text) => writer.u8(5).bytes(text),
        Value::Array(items) => writer.u8(6).list(items, write_value),
        Value::Object(handle) => writer.u8(7).count(handle.0 as usize),
        Value::Earlier(position) => writer.u8(8).count(*position),
    };
}

pub fn read_value(reader: &mut Reader<'_>) -> Result<Value> {
    read_nested(reader, 0)
}

fn read_nested(reader: &mut Reader<'_>, depth: usize) -> Result<Value> {
    ensure!(depth <= DEEPEST_VALUE, "a value is nested too deeply");
    Ok(match reader.u8()? {
        0 => Value::Null,
        1 => Value::Bool(reader.flag()?),
        2 => Value::Int(reader.i64()?),
        3 => Value::Float(reader.f64()?),
        4 => Value::Char(char::from_u32(reader.u32()?).unwrap_or(char::REPLACEMENT_CHARACTER)),
        5 => Value::Text(reader.text()?),
        6 => Value::Array(reader.list(|reader| read_nested(reader, depth + 1))?),
        7 => Value::Object(Handle(reader.u32()?)),
        unknown => bail!("unknown value {unknown}"),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(Value::Int),
            (-1e300..1e300).prop_map(Value::Float),
            any::<char>().prop_map(Value::Char),
            ".*".prop_map(Value::Text),
            (0..1_000_000_u32).prop_map(|handle| Value::Object(Handle(handle))),
        ];
        leaf.prop_recursive(4, 40, 5, |inner| prop::collection::vec(inner, 0..5).prop_map(Value::Array))
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn a_value_reads_back_as_written_and_any_part_of_it_is_refused(value in values(), cut in any::<prop::sample::Index>()) {
            let mut writer = Writer::default();
            write_value(&mut writer, &value);
            prop_assert_eq!(read_value(&mut Reader(&writer.0)).unwrap(), value);
            prop_assert!(read_value(&mut Reader(&writer.0[..cut.index(writer.0.len())])).is_err());
        }
    }

    #[test]
    fn a_value_nested_without_end_is_refused() {
        assert!(read_value(&mut Reader(&[6, 0, 0, 0, 1].repeat(100_000))).is_err());
    }
}
