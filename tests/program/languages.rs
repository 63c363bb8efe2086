//! `--lang` and the locale.

use unicode_width::UnicodeWidthStr;

use crate::{Folder, assert_has};

#[test]
fn the_locale_chooses_unless_the_flag_does() {
    for (locale, line, heading) in [
        ("zh_CN.UTF-8", "--help", "用法"),
        ("zh_CN.UTF-8", "--lang zh --lang auto --help", "用法"),
        ("zh_CN.UTF-8", "--help --lang en", "Usage"),
        ("de_DE.UTF-8", "--help", "Usage"),
        ("C", "bloom --help --lang=ZH", "用法"),
    ] {
        let output = Folder::new().command(line).env("LC_ALL", locale).output().unwrap();
        assert_has(&String::from_utf8(output.stdout).unwrap(), &[heading]);
    }
}

#[test]
fn none_of_claps_english_is_left_in_the_help() {
    for line in ["--help", "banding --help", "help duplicates", "completions -h", "man"] {
        let help = Folder::new().print(&format!("--lang zh {line}"));
        for english in
            ["Usage", "Options:", "Commands:", "Arguments:", "Print ", "default:", "possible values"]
        {
            assert!(!help.contains(english), "{line}: {help}");
        }
        assert_has(&help, &["显示帮助", "可选值"]);
    }
}

#[test]
fn refusals_are_in_chinese_with_the_same_status() {
    for (line, parts) in [
        ("--formt text", ["无法识别", "--format"]),
        ("varianse", ["没有", "variance"]),
        ("variance --table nope", ["不接受“nope”", "by_jaccard"]),
        ("variance --row", ["需要一个值", "--row"]),
        ("completions", ["缺少", "SHELL"]),
        ("consistency --hashes 65537", ["超出范围", "65,536"]),
        ("bloom --memory 8Mb", ["--memory", "字节"]),
        ("--format csv", ["请指定面板", "--format csv"]),
    ] {
        Folder::new().refuses(&format!("--lang zh {line}"), 2, &parts);
    }
}

#[test]
fn scripts_get_the_same_names_and_values_and_people_their_own_findings() {
    let folder = Folder::new();
    for line in ["consistency", "retrieval", "bloom --queries 0", "banding", "duplicates :sample"] {
        let [english, chinese] = ["en", "zh"].map(|code| folder.json(&format!("{line} --lang {code}")));
        for part in ["pane", "parameters", "tables"] {
            assert_eq!(english.0[part], chinese.0[part], "{line}");
        }
        assert_ne!(english.findings(), chinese.findings(), "{line}");
        let [english, chinese] =
            ["en", "zh"].map(|code| folder.print(&format!("{line} --lang {code} --format csv")));
        assert_eq!(english, chinese, "{line}");
    }
}

#[test]
fn chinese_columns_line_up() {
    let printed = Folder::new().print("consistency --lang zh");
    let table = printed.split("\n\n").nth(1).unwrap().lines().skip(1);
    let widths: Vec<usize> = table.map(UnicodeWidthStr::width).collect();
    assert!(widths.len() > 2 && widths.iter().all(|&width| width == widths[0]), "{printed}");
    assert_has(&printed, &["真实 J", "实测"]);
}
