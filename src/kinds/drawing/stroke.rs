//! What the headless canvas sends. `Canvas.java` describes the format.

const STROKE_BYTES: usize = 25;

/// In the order of their numbers in `Canvas.java`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    Clear,
    Box,
    Oval,
    /// An outline, a text or a picture.
    Mark,
    Show,
    Pause,
    Buffer,
    Unbuffer,
    Poll,
    /// One edge of the line or polygon that follows, by its middle and the step from there to its end.
    Edge,
    /// The pen's radius, as its half sides.
    Pen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour {
    pub rgb: [u8; 3],
    /// Tells one text or picture from another of the same colour.
    pub look: u32,
}

impl Colour {
    /// The looks of the two outlines.
    pub const RECTANGLE: u32 = 0;
    pub const ELLIPSE: u32 = 1;
    pub const WHITE: Self = Self { rgb: [255; 3], look: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub kind: StrokeKind,
    pub colour: Colour,
    pub alpha: u8,
    /// Down and across, as parts of the canvas.
    pub centre: [f64; 2],
    pub half: [f64; 2],
}

impl Stroke {
    /// The strokes in a block, less any that make no sense.
    pub fn decode(block: &[u8]) -> impl Iterator<Item = Self> {
        use StrokeKind::{Box, Buffer, Clear, Edge, Mark, Oval, Pause, Pen, Poll, Show, Unbuffer};
        block.as_chunks::<STROKE_BYTES>().0.iter().filter_map(|bytes| {
            let word = |at: usize| [bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]];
            let real =
                |at: usize| Some(f64::from(f32::from_be_bytes(word(at)))).filter(|real| real.is_finite());
            let kinds = [Clear, Box, Oval, Mark, Show, Pause, Buffer, Unbuffer, Poll, Edge, Pen];
            let kind = *kinds.get(usize::from(bytes[0]))?;
            Some(Self {
                kind,
                colour: Colour { rgb: [bytes[2], bytes[3], bytes[4]], look: u32::from_be_bytes(word(5)) },
                alpha: bytes[1],
                centre: [real(13)?, real(9)?],
                half: [real(21)?, real(17)?].map(|half| if kind == Edge { half } else { half.abs() }),
            })
        })
    }

    pub fn is_paint(&self) -> bool {
        matches!(self.kind, StrokeKind::Clear | StrokeKind::Box | StrokeKind::Oval | StrokeKind::Mark)
    }

    pub fn is_shape(&self) -> bool {
        self.is_paint() && self.kind != StrokeKind::Clear
    }

    /// Whether it is small enough for a cell, and can be seen. Early versions of the library show
    /// a twentieth more on each side than the scale says.
    pub fn may_be_cell(&self) -> bool {
        let fits =
            |axis: usize| self.half[axis] < 0.13 && (self.centre[axis] - 0.5).abs() < 0.55 + self.half[axis];
        self.is_paint() && fits(0) && fits(1)
    }

    /// The colour that it leaves on this one.
    pub fn over(&self, under: Colour) -> Colour {
        let alpha = u32::from(self.alpha);
        let mix = |part: usize| {
            (u32::from(self.colour.rgb[part]) * alpha + u32::from(under.rgb[part]) * (255 - alpha) + 127)
                / 255
        };
        match self.alpha {
            255 => self.colour,
            0 => under,
            _ => Colour { rgb: [0, 1, 2].map(|part| mix(part) as u8), look: self.colour.look },
        }
    }
}
