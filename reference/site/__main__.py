"""Bring the listings in the docs up to date: `python -m reference.site`, in a clone."""

from reference.site.places import ROOT
from reference.site.plain import refreshed

if __name__ == "__main__":
    for page in sorted((ROOT / "docs").rglob("*.md")):
        if (text := refreshed(page)) != page.read_text("utf-8"):
            page.write_text(text, "utf-8")
            print(f"rewrote {page.relative_to(ROOT)}")
