//! The value of a parameter, and its passage to and from Rust's own types.

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    Count(u64),
    Real(f64),
    Switch(bool),
    Text(String),
    List(Vec<Value>),
}

/// A type that a parameter can be read as. `None` means that the parameter was declared with a
/// kind that does not fit the type.
pub trait FromValue: Sized {
    fn from_value(value: Option<&Value>) -> Option<Self>;
}

macro_rules! convert {
    ($($type:ty => $variant:ident),*) => {$(
        impl FromValue for $type {
            fn from_value(value: Option<&Value>) -> Option<Self> {
                let Some(Value::$variant(inner)) = value else { return None };
                inner.clone().try_into().ok()
            }
        }
    )*};
}

convert!(u64 => Count, u32 => Count, usize => Count, f64 => Real, bool => Switch, String => Text);

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Option<&Value>) -> Option<Self> {
        if value.is_none() { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: Option<&Value>) -> Option<Self> {
        match value? {
            Value::List(values) => values.iter().map(|value| T::from_value(Some(value))).collect(),
            one => Some(vec![T::from_value(Some(one))?]),
        }
    }
}
