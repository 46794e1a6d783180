//! A call of the solution as a manifest writes it, such as `countEven(array)`.

use anyhow::{Result, bail};

use crate::kinds::oracle::Oracle;
use crate::manifest::toml_path::TomlPath;
use crate::model::{BadInput, Value};

/// The value of each name that a call may use, in one run.
pub type Scope<'a> = Vec<(&'a str, Value)>;

pub struct Expression {
    pub method: String,
    args: Vec<String>,
}

impl Expression {
    pub fn parse(text: &str, names: &[&str], toml_path: &TomlPath) -> Result<Self> {
        let parts = text.trim().strip_suffix(')').and_then(|call| call.split_once('('));
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        let Some((method, args)) = parts.filter(|(method, _)| is_name(method.trim())) else {
            return Err(
                toml_path.error("this must call a static method of the solution, as `largest(array)` does")
            );
        };
        let args: Vec<String> =
            args.split(',').map(str::trim).filter(|arg| !arg.is_empty()).map(str::to_owned).collect();
        match args.iter().find(|arg| arg.parse::<i64>().is_err() && !names.contains(&arg.as_str())) {
            Some(arg) => Err(toml_path.unknown("argument", arg, names.iter().copied())),
            None => Ok(Self { method: method.trim().to_owned(), args }),
        }
    }

    /// For each scope, the numbers that the call gives: one, or the items of an array.
    pub fn evaluate(&self, oracle: &mut Oracle<'_>, scopes: &[Scope<'_>]) -> Result<Vec<Vec<f64>>> {
        let argument = |scope: &Scope<'_>, arg: &String| {
            let named = scope.iter().find(|(name, _)| name == arg).map(|(_, value)| value.clone());
            named.unwrap_or_else(|| Value::Int(arg.parse().unwrap_or_default()))
        };
        let calls: Vec<Vec<Value>> =
            scopes.iter().map(|scope| self.args.iter().map(|arg| argument(scope, arg)).collect()).collect();
        let number = |value: &Value| match value {
            Value::Int(number) => Ok(*number as f64),
            Value::Float(number) => Ok(*number),
            _ => bail!(BadInput(format!(
                "the solution's `{}` must return a number, or an array of numbers",
                self.method
            ))),
        };
        let numbers = |value: Value| {
            value.as_array().unwrap_or(std::slice::from_ref(&value)).iter().map(number).collect()
        };
        oracle.call_each(&self.method, &calls)?.into_iter().map(numbers).collect()
    }
}

/// A program's array as an argument.
pub fn argument(values: &[f64]) -> Value {
    let item =
        |value: &f64| if value.fract() == 0.0 { Value::Int(*value as i64) } else { Value::Float(*value) };
    Value::Array(values.iter().map(item).collect())
}
