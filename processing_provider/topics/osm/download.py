"""Downloads from an Overpass server through QGIS's network access, which knows the user's proxy and certificates."""

import time
from pathlib import Path
from urllib.parse import urlencode

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QEventLoop, QTimer, QUrl
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest

from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.sources.footprints.tile import Box
from ....algorithms.sources.osm.overpass import TIMEOUT, check_reply, query
from ...overpass_setting import overpass_server

# 429: this user's turn has not come. 504: the server has no room for the request now.
BUSY = (429, 504)
PAUSES = (15, 30, 60)  # seconds before each new try
TICK = 0.1  # seconds between looks at the Cancel button
USUAL_BYTES = 20e6  # the size is not announced, so the progress bar is half full at this


def download(box: Box, path: Path, journal: Journal) -> None:
    server, body = QUrl(overpass_server()), urlencode({"data": query(box)}).encode()
    if server.scheme() not in ("http", "https"):
        raise InputError(tr("The Overpass server in the provider's settings must start with https:// or http://."))
    journal.info(tr("Downloading from {server}.").format(server=server.host()))
    for pause in (*PAUSES, None):
        status, error, asked_pause = _post(server, body, path, journal)
        if status not in BUSY or pause is None:
            break
        seconds = min(int(asked_pause), max(PAUSES)) if asked_pause.isdigit() else pause
        journal.info(tr("The server is busy (HTTP {status}). Trying again in {n} s.").format(status=status, n=seconds))
        for _ in range(round(seconds / TICK)):
            journal.check()
            time.sleep(TICK)
    if status in BUSY:
        raise InputError(
            tr(
                "The Overpass server {server} stays busy (HTTP {status}). Try again later, set a smaller extent, or "
                "give an .osm.pbf extract."
            ).format(server=server.host(), status=status)
        )
    if error:
        raise InputError(
            tr(
                "The download from {server} failed: {reason}. Check the connection, and the Overpass server under "
                "Settings > Options > Processing > Providers > Inhabit."
            ).format(server=server.host(), reason=error)
        )
    check_reply(path)


def _post(server: QUrl, body: bytes, path: Path, journal: Journal) -> tuple[int | None, str, bytes]:
    """Saves the reply as it arrives. Returns its status, any error, and its Retry-After."""
    request = QNetworkRequest(server)
    request.setHeader(QNetworkRequest.KnownHeaders.ContentTypeHeader, "application/x-www-form-urlencoded")
    request.setAttribute(QNetworkRequest.Attribute.CacheSaveControlAttribute, False)
    reply, loop = QgsNetworkAccessManager.instance().post(request, body), QEventLoop()
    # QGIS drops a request after a minute of silence, and the server may think for longer.
    for timer in reply.findChildren(QTimer, "timeoutTimer"):
        timer.setInterval(max(timer.interval(), (TIMEOUT + 30) * 1000))
    tick = QTimer()
    tick.timeout.connect(loop.quit)
    tick.start(round(TICK * 1000))
    try:
        with path.open("wb") as file:
            while True:
                finished = reply.isFinished()
                file.write(reply.readAll().data())
                journal.advance(file.tell() / (file.tell() + USUAL_BYTES))
                if finished:
                    break
                loop.exec()
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
        failed = reply.error() != QNetworkReply.NetworkError.NoError
        # Qt's own text for an HTTP error repeats the address, which can hold a key.
        error = f"HTTP {status}" if status and status != 200 else reply.errorString() if failed else ""
        return status, error, reply.rawHeader(b"Retry-After").data()
    finally:
        tick.stop()
        reply.abort()
        reply.deleteLater()
