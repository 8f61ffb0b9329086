"""Headless Chromium, and what it shows of a page."""

import base64
import contextlib
import html
import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
NAMES = ["<script>x()</script>", "=1+1", '"><img src=x>', "$a^$ & _b"]
DESKTOP, PHONE = {"width": 1100, "height": 900}, {"width": 390, "height": 800}
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    # It can reach nothing but a server of the test's own.
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]
# A report may run no script, so a page around it takes the measurements.
INSPECTOR = """<!doctype html><meta charset="utf-8"><pre></pre>
<iframe width="900" srcdoc="REPORT"></iframe><script>onload = () => {
  const frame = document.querySelector("iframe"), page = frame.contentDocument;
  const all = (selector) => [...page.querySelectorAll(selector)];
  const fits = (width) => (frame.width = width) && page.documentElement.scrollWidth <= width;
  document.querySelector("pre").textContent = JSON.stringify({
    text: page.body.innerText,
    conclusion: page.querySelector(".conclusion").innerText,
    styled: frame.contentWindow.getComputedStyle(page.querySelector("main")).maxWidth != "none",
    active: all("script, link, iframe, object, a, img:not(figure > img)").map((e) => e.outerHTML),
    images: all("img").map((image) => [image.src, image.naturalWidth]),
    height: page.documentElement.scrollHeight,
    fits: [900, 400].map(fits),
  });
}</script>"""

needs_browser = pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH")


@contextlib.contextmanager
def tab(**options):
    """A page that a test can drive. It fails if a script does, or if anything is refused."""
    from playwright.sync_api import sync_playwright

    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER, args=FLAGS).new_page(**options)
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        yield page
    assert faults == []


def dumped(address, folder):
    """The document at an address, once it has loaded."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [BROWSER, *FLAGS, "--dump-dom", f"--user-data-dir={folder / 'profile'}", address]
    return subprocess.run(
        command + ["--no-sandbox"] * as_root, capture_output=True, check=True, timeout=120
    ).stdout.decode()


def shown(report):
    """What the browser shows of a sound page. `drawn` is the text in its figures."""
    inspector = report.with_name("inspector.html")
    source = html.escape(report.read_text("utf-8"))
    inspector.write_text(INSPECTOR.replace("REPORT", source), "utf-8")
    dom = dumped(inspector.as_uri(), report.parent)
    page = json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom, re.S)[1]))
    assert page["styled"]
    assert page["active"] == []
    assert page["fits"] == [True, True]
    assert page["height"] < 6000
    assert report.stat().st_size < 2e6
    page["drawn"] = ""
    for source, width in page["images"]:
        assert width > 0
        svg = base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"), validate=True)
        page["drawn"] += " ".join(ElementTree.fromstring(svg).itertext())
    return page
