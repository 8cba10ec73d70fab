//! `cargo xtask regen-expectations [FILTER]`

use std::fs;

use anyhow::{Result, ensure};

fn main() -> Result<()> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let (mut unchanged, mut changed, mut failed) = (0, 0, 0);
    for case in tint_corpus::cases()?.iter().filter(|case| case.name.contains(&filter)) {
        for &target in tint_corpus::TARGETS {
            let path = case.expected_path(target);
            let verb = match (case.snapshot(target), fs::read_to_string(&path).ok()) {
                (Ok(new), old) if new == old => {
                    unchanged += usize::from(old.is_some());
                    continue;
                }
                (Ok(Some(new)), old) => {
                    fs::write(&path, new)?;
                    if old.is_some() { "changed" } else { "created" }
                }
                (Ok(None), _) => fs::remove_file(&path).map(|()| "removed")?,
                (Err(error), _) => {
                    eprintln!("{} does not compile to {}:\n{error}\n", case.name, target.format);
                    failed += 1;
                    continue;
                }
            };
            println!("{verb} {}", tint_corpus::name_of(&path));
            changed += 1;
        }
    }
    for orphan in tint_corpus::orphans()? {
        let name = tint_corpus::name_of(&orphan);
        if name.contains(&filter) {
            fs::remove_file(orphan)?;
            println!("removed {name}");
            changed += 1;
        }
    }
    ensure!(unchanged + changed + failed > 0, "no input's path contains `{filter}`");
    println!("{changed} changed, {unchanged} unchanged");
    ensure!(failed == 0, "{failed} failed to compile");
    Ok(())
}
