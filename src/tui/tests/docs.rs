//! The reference pages are made from the key table and the declarations of the parameters.
//! After a deliberate change, `INSTA_UPDATE=always cargo test` rewrites them.

use std::fmt::Write;

use crate::model::outcome::Schema;
use crate::model::param::{Spec, shared};
use crate::panes::{PANES, duplicates};
use crate::tui::keys::{BINDINGS, Scope};
use crate::words::Language;

/// Holds all that follows the page's first `## ` heading to `made`.
#[track_caller]
fn check(name: &str, made: &str) {
    let path = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let wanted = format!("{}{made}", &page[..page.find("\n## ").unwrap_or(page.len())]);
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        std::fs::write(&path, &wanted).unwrap();
    } else {
        assert_eq!(page, wanted, "{name} is out of date");
    }
}

#[test]
fn the_table_of_keys_is_true() {
    let mut scopes: Vec<Scope> = BINDINGS.iter().map(|binding| binding.scope).collect();
    scopes.sort_by(|a, b| b.cmp(a));
    scopes.dedup();
    let mut made = String::new();
    for scope in scopes {
        writeln!(made, "\n## {}\n\n| Keys | Action |\n|---|---|", Language::English.say(scope.title()))
            .unwrap();
        for binding in BINDINGS.iter().filter(|binding| binding.scope == scope) {
            writeln!(
                made,
                "| `{}` | {} |",
                binding.names.join("` `").replace('⏎', "Enter"),
                Language::English.say(binding.help)
            )
            .unwrap();
        }
    }
    check("keys.md", &made);
}

fn section(title: &str, specs: impl IntoIterator<Item = &'static Spec>, tables: &[&Schema]) -> String {
    let mut made = format!("\n## {title}\n\n| Flag | Default | Range | Meaning |\n|---|---|---|---|\n");
    for spec in specs {
        let default = spec.default.map(|default| format!("`{default}`")).unwrap_or_default();
        writeln!(
            made,
            "| `--{}` | {default} | {} | {} |",
            spec.name,
            Language::English.say(spec.kind.range()),
            Language::English.say(spec.help)
        )
        .unwrap();
    }
    made.push_str(if tables.is_empty() { "" } else { "\n| Table | Columns |\n|---|---|\n" });
    for table in tables {
        writeln!(
            made,
            "| `{}` | {} |",
            table.name,
            table.columns.iter().map(|column| column.name).collect::<Vec<_>>().join(", ")
        )
        .unwrap();
    }
    made
}

#[test]
fn the_table_of_parameters_is_true() {
    let mut made = section("Shared", shared::all(), &[]);
    for pane in PANES {
        made += &section(&format!("`{}`", pane.name), pane.params.iter().copied(), pane.tables);
        writeln!(
            made,
            "\nViews: {}.",
            pane.views.iter().map(|view| format!("`{}`", view.name)).collect::<Vec<_>>().join(", ")
        )
        .unwrap();
    }
    made += &section(
        "`duplicates`",
        duplicates::OWN,
        &duplicates::Wanted::ALL.map(|wanted| wanted.schema(crate::dedup::Measure::Jaccard)),
    );
    check("parameters.md", &made);
}
