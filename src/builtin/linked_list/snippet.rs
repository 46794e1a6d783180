//! A script as Java that the student can paste.

use super::class::ListClass;
use super::operation::{Operation, donor};
use super::reference::{List, ListCall};
use super::ruling::NodeFields;
use super::script::CallScript;

impl ListClass {
    /// Statements that run the script and print the list, even an empty or a cyclic one.
    pub fn snippet(&self, script: &CallScript) -> String {
        let mut lines = Vec::new();
        self.write(&mut lines, "list", script);
        let last = script.result().unwrap_or_default().values;
        let (limit, size) = (last.len() + 3, last.len());
        let NodeFields { head, value, next } = &self.fields;
        lines.extend([
            format!("ListNode node = list.{head};"),
            format!("for (int i = 0; node != null && i < {limit}; i++, node = node.{next}) System.out.print(node.{value} + \" \");"),
            "System.out.println(\"size \" + list.size() + \" sorted \" + list.sorted());".to_owned(),
            format!("// should begin: {}size {size}", last.iter().map(|value| format!("{value} ")).collect::<String>()),
        ]);
        lines.join("\n")
    }

    fn write(&self, lines: &mut Vec<String>, variable: &str, script: &CallScript) {
        let (first, building) = self.builder.plan(&script.start, self.starts_empty);
        lines.push(format!("{} {variable} = {};", self.name, self.construction(first)));
        let states = script.states().unwrap_or_default();
        let unknown = List::default();
        let calls = building.iter().map(|call| (call, &unknown)).chain(script.calls.iter().zip(&states));
        for (call, model) in calls {
            let args = match (call, donor(call).map(CallScript::making)) {
                (_, Some(making)) if making.start.len() < 2 && making.calls.is_empty() => {
                    vec![self.construction(making.start.first().copied())]
                }
                (_, Some(making)) => {
                    let other = format!("other{}", lines.len());
                    self.write(lines, &other, &making);
                    vec![other]
                }
                (ListCall::Add(value) | ListCall::AddSorted(value), _) => vec![new_node(*value)],
                (ListCall::AddAt(index, value), _) => vec![index.to_string(), new_node(*value)],
                (ListCall::DeleteAt(index), _) => vec![index.to_string()],
                (ListCall::DeleteNode(value), _) => vec![match model.position(*value) {
                    Some(position) => format!(
                        "{variable}.{}{}",
                        self.fields.head,
                        format!(".{}", self.fields.next).repeat(position)
                    ),
                    None => new_node(*value),
                }],
                _ => Vec::new(),
            };
            let Some(callable) = self.methods[&Operation::of(call)].callable() else { continue };
            let java = format!("{variable}.{}", callable.java(&args));
            let deletes = matches!(call, ListCall::DeleteAt(_) | ListCall::DeleteNode(_));
            lines.push(match deletes.then(|| model.clone().apply(call)).flatten() {
                Some(result) if callable.method.returns == "boolean" => {
                    format!("System.out.println({java}); // should be {result}")
                }
                _ => format!("{java};"),
            });
        }
    }

    fn construction(&self, value: Option<i64>) -> String {
        format!("new {}({})", self.name, value.map(new_node).unwrap_or_default())
    }
}

fn new_node(value: i64) -> String {
    format!("new ListNode({value})")
}
