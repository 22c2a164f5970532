use std::ops::Not;

/// How a game ends for one side if both play perfectly, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Value {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Value {
    pub fn name(self) -> &'static str {
        match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        }
    }

    /// From 0 to 1.
    pub fn score(self) -> f32 {
        f32::from(self as i8 + 1) / 2.0
    }
}

/// For the other side.
impl Not for Value {
    type Output = Value;

    fn not(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}
