"""Checks that every link, anchor and asset URL in a built site resolves to one of its files."""

from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit

from stepdice_site.files import list_files


class _PageParser(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.link_urls, self.asset_urls = set(), set(), set()
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        attribute_values = dict(attributes)
        self.ids.add(attribute_values.get("id"))
        if (url := attribute_values.get("href") or attribute_values.get("src")) and attribute_values.get(
            "rel"
        ) != "canonical":
            (self.link_urls if tag == "a" else self.asset_urls).add(url)


def find_broken_links(site_directory, site_url, index="index.html"):
    """Return a `page: URL` line per broken link. `index` is the file name that a directory URL maps to."""
    files = list_files(site_directory)
    pages = {path: _PageParser(file) for path, file in files.items() if path.endswith(".html")}
    broken_links = []
    for path, page in pages.items():
        # The 404 page is served at any path depth.
        page_url = site_url + ("no/such/page/" if path == "404.html" else quote(path))
        for url in page.link_urls | page.asset_urls:
            if url.startswith(("https:", "http:") if url in page.link_urls else "data:"):
                continue
            target = urlsplit(urljoin(page_url, url))
            file = unquote(target.path.removeprefix(urlsplit(site_url).path))
            file = path if url.startswith("#") else file + (index if file[-1:] in ("", "/") else "")
            anchor = "" if "=" in target.fragment else unquote(target.fragment)
            if file not in files or (anchor and anchor not in pages[file].ids):
                broken_links.append(f"{path}: {url}")
    return broken_links
