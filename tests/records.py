"""Records the rules as released. After a deliberate change to asp/, run: python tests/records.py"""

import json

from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.released import RECORDS


def records():
    files = {*rules_folder().rglob("*.lp"), *rules_folder().rglob("kind.toml")}
    named = {path.relative_to(rules_folder()).as_posix(): path for path in files}
    texts = {
        name: named[name].read_text(encoding="utf-8")
        for name in sorted(named)
        if not name.startswith("lessons/") and "/examples/" not in name
    }
    return json.dumps(texts, indent=0, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    RECORDS[0].write_text(records(), encoding="utf-8", newline="\n")
