//! Writes the man pages and the shell completions into a folder laid out as `/usr/share` is.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use carpet_core::RuleSet;
use carpet_ui::cli::{TerminalArguments, WindowArguments, described};
use carpet_ui::text::{Lang, Words};
use clap::Command;
use clap_complete::{Shell, generate};
use clap_mangen::Man;

/// Writes a command's page, and one for each of its subcommands, in the section for games.
fn write_pages(command: &Command, folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    Man::new(command.clone()).section("6").generate_to(folder)?;
    command
        .get_subcommands()
        .try_for_each(|subcommand| write_pages(subcommand, folder))
}

fn main() -> Result<(), Box<dyn Error>> {
    let share = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("name the folder to write into")?,
    );
    for define in [described::<TerminalArguments>, described::<WindowArguments>] {
        for lang in Lang::all() {
            let folder = match lang {
                Lang::ENGLISH => "man/man6".to_owned(),
                _ => format!("man/{}/man6", lang.code()),
            };
            let mut command = define(Words::new(lang));
            command.build();
            write_pages(&command, &share.join(folder))?;
        }
        // The programs take any text, so that a wrong one gets their own error.
        let rules: Vec<&str> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
        let languages: Vec<&str> = Lang::all().map(Lang::code).collect();
        let mut command = define(Words::new(Lang::ENGLISH))
            .mut_arg("rules", |arg| arg.value_parser(rules))
            .mut_arg("lang", |arg| arg.value_parser(languages));
        let name = command.get_name().to_owned();
        let shells = [
            (Shell::Bash, "bash-completion/completions", name.clone()),
            (Shell::Zsh, "zsh/vendor-completions", format!("_{name}")),
            (
                Shell::Fish,
                "fish/vendor_completions.d",
                format!("{name}.fish"),
            ),
        ];
        for (shell, folder, file) in shells {
            fs::create_dir_all(share.join(folder))?;
            generate(
                shell,
                &mut command,
                &name,
                &mut fs::File::create(share.join(folder).join(file))?,
            );
        }
    }
    Ok(())
}
