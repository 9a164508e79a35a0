"""Decodes the site's QR code with an independent library."""

from base64 import b64encode

from stepdice_site.paths import SOURCE_ROOT

DECODER_SCRIPT = SOURCE_ROOT / "node_modules/jsqr/dist/jsQR.js"

_DECODE_PNG_JS = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt())]));
    const {width, height} = image, context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return jsQR(context.getImageData(0, 0, width, height).data, width, height)?.data;
}"""


def scan_qr_code(page):
    """Show the QR code of the link that was just copied, and return the text in a screenshot of it."""
    page.get_by_role("button", name="Show as a QR code").click()
    screenshot = page.get_by_role("img", name="QR code of the link").screenshot()
    page.add_script_tag(path=DECODER_SCRIPT)
    return page.evaluate(_DECODE_PNG_JS, b64encode(screenshot).decode())
