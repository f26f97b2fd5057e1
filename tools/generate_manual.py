"""Writes the manual page and shell completion from what the command's --help prints.

Usage: generate_manual.py COMMAND FOLDER
"""

import gzip
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Argument:
    names: tuple[str, ...]
    value: str
    help: str

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if "|" in self.value else []


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    usage: str
    arguments: list[Argument]
    examples: list[str]

    @property
    def options(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.names[0].startswith("-")]


def run(*arguments: str) -> str:
    return subprocess.check_output([sys.argv[1], *arguments], encoding="utf-8")


def read_command(name: str) -> Command:
    text, _, examples = run(name, "--help").partition("\nExamples:\n")
    summary, usage, *_ = text.splitlines()
    # The help of a long option starts on the next line.
    text = re.sub(r"\n {3,}", "  ", text)
    arguments = [
        Argument(tuple(names.split(",")), re.sub(r"(Excludes|Needs):.*", "", value).strip(), words)
        for names, value, words in re.findall(r"^  (\S+)((?: \S+)*) {2,}(.*)", text, re.M)
    ]
    lines = [line.strip() for line in examples.strip().splitlines()]
    return Command(name, summary.removesuffix("."), usage.removeprefix("Usage: "), arguments, lines)


def roff(text: str) -> str:
    for plain, escaped in ("\\", r"\e"), ("-", r"\-"), ("'", r"\(aq"), ("`", r"\(ga"):
        text = text.replace(plain, escaped)
    return r"\&" + text


def roff_entry(argument: Argument) -> str:
    names = roff(", ".join(argument.names))
    return f".TP\n\\fB{names}\\fR \\fI{roff(argument.value)}\\fR\n{roff(argument.help)}"


def manual_page(overview: str, commands: list[Command]) -> list[str]:
    summary, usage, *_ = overview.splitlines()
    shared = [a for a in commands[0].arguments if all(a in c.arguments for c in commands)]
    lines = [f'.TH HORNBEAM 1 "" "{run("--version").strip()}"']
    lines += [".SH NAME", r"hornbeam \- " + summary.removesuffix(".")]
    lines += [".SH SYNOPSIS", roff(usage.removeprefix("Usage: ")), ".SH DESCRIPTION"]
    lines += [".PP\n" + roff(line) for line in overview.rpartition("\n\n")[2].splitlines()]
    lines += [".SH OPTIONS", "Every command takes these.", *map(roff_entry, shared), ".SH COMMANDS"]
    for command in commands:
        lines += [".SS " + roff(command.usage), roff(command.summary + ".")]
        lines += [roff_entry(argument) for argument in command.arguments if argument not in shared]
        lines += [".PP", ".EX", *map(roff, command.examples), ".EE"]
    return lines


def bash_completion(commands: list[Command]) -> list[str]:
    lines = ["_hornbeam() {", "  local word=$2 words="]
    lines += ['  case "$COMP_CWORD ${COMP_WORDS[1]} $3 $word" in']
    lines += [f'    1\\ *) words="{" ".join(command.name for command in commands)}" ;;']
    for command in commands:
        for option in (option for option in command.options if option.choices):
            patterns = " | ".join(f'*" {command.name} {name} "*' for name in option.names)
            lines.append(f'    {patterns}) words="{" ".join(option.choices)}" ;;')
        names = " ".join(name for option in command.options for name in option.names)
        lines.append(f'    *" {command.name} "*" -"*) words="{names}" ;;')
    lines += ["  esac", '  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")', "}"]
    return [*lines, "complete -o default -F _hornbeam hornbeam"]


def zsh_specification(name: str, option: Argument) -> str:
    action = f"({' '.join(option.choices)})" if option.choices else " "
    values = [f":{word}:{'_files' if word == 'FILE' else action}" for word in option.value.split()]
    words = re.sub(r"[][\\:]", r"\\\g<0>", option.help)
    return shlex.quote(f"*{name}[{words}]{''.join(values)}")


def zsh_completion(commands: list[Command]) -> list[str]:
    described = " ".join(shlex.quote(f"{command.name}:{command.summary}") for command in commands)
    lines = ["#compdef hornbeam", "if ((CURRENT == 2)); then", f"  local -a known=({described})"]
    lines += ["  _describe command known", "  return", "fi", "shift words", "((CURRENT--))"]
    lines += ["case $words[1] in"]
    for command in commands:
        options = [zsh_specification(n, option) for option in command.options for n in option.names]
        lines.append(f"  {command.name}) _arguments {' '.join(options)} '*:input:_files' ;;")
    return [*lines, "esac"]


def fish_completion(commands: list[Command]) -> list[str]:
    lines = []
    for command in commands:
        lines.append(
            ["-f", "-n", "__fish_use_subcommand", "-a", command.name, "-d", command.summary]
        )
        for option in command.options:
            words = ["-n", f"__fish_seen_subcommand_from {command.name}", "-d", option.help]
            for name in option.names:
                words += ["-l" if name.startswith("--") else "-s", name.lstrip("-")]
            if option.choices:
                words += ["-x", "-a", " ".join(option.choices)]
            elif option.value:
                words += ["-r" if option.value == "FILE" else "-x"]
            lines.append(words)
    return [shlex.join(["complete", "-c", "hornbeam", *words]) for words in lines]


def main() -> None:
    overview = run("--help")
    listing = overview.partition("Commands:\n")[2].partition("\n\n")[0]
    commands = [read_command(line.split()[0]) for line in listing.splitlines()]
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in {
        "hornbeam.1.gz": manual_page(overview, commands),
        "hornbeam": bash_completion(commands),
        "_hornbeam": zsh_completion(commands),
        "hornbeam.fish": fish_completion(commands),
    }.items():
        data = "".join(line + "\n" for line in lines).encode()
        (folder / name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


if __name__ == "__main__":
    main()
