//! Descriptors, devices and pipes are added to, and never replaced.

use std::fs;

use tempfile::TempDir;

use crate::{command, entries, run, shell};

#[test]
fn a_log_keeps_what_it_held() {
    let (folder, picture) = (TempDir::new().unwrap(), run("show crossroads --svg -").out);
    std::os::unix::fs::symlink("/dev/stdout", folder.path().join("link")).unwrap();
    for output in ["/dev/stdout >>log", "link --force >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log"] {
        let script = format!("echo before >log; \"$0\" show crossroads --svg {output}");
        assert_eq!(shell(&folder, &script).code, 0, "{output}");
        assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), format!("before\n{picture}"));
    }
    shell(&folder, "{ echo before; \"$0\" show crossroads --svg /dev/stdout; echo after; } >log");
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), format!("before\n{picture}after\n"));
}

#[test]
fn a_file_that_is_open_for_reading_is_not_written() {
    let folder = TempDir::new().unwrap();
    assert_eq!(shell(&folder, "echo notes >a; \"$0\" show crossroads --svg /dev/stdin <a").code, 1);
    assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "notes\n");
}

#[test]
fn a_named_pipe_gets_one_save() {
    let folder = TempDir::new().unwrap();
    let play = "printf '1\\n1\\n' | \"$0\" play crossroads --players human,human --record pipe";
    assert_eq!(
        shell(&folder, &format!("mkfifo pipe; cat pipe >a.json & {play} && wait && test -p pipe")).code,
        0
    );
    assert_eq!(entries(folder.path().join("a.json")), 2);
}

#[test]
fn a_closed_pipe_leaves_the_record() {
    let folder = TempDir::new().unwrap();
    for (players, actions) in [("greedy,greedy", 20), ("human,human", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut play =
            command(&format!("play crossroads --players {players} --max-actions 20 --record {players}"));
        assert!(play.current_dir(&folder).stdout(writer).output().unwrap().status.success());
        assert_eq!(entries(folder.path().join(players)), actions);
    }
}
