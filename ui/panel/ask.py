"""Asking on the map: how many people are here, at this day and hour?"""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QTimer, QUrl
from qgis.PyQt.QtWidgets import QButtonGroup, QGroupBox, QSpinBox, QToolButton, QVBoxLayout

from ...algorithms.core.translation import tr
from . import workspace
from .correction import CorrectionForm, add_fact
from .counter import Counter, Loaded
from .day_chart import DayChart
from .launcher import Launcher
from .map_tools import Pointer, moved, outline, polygon_at
from .player import Player, follows_clock
from .results import has_estimates, same_place, show_only
from .steps import placed_text
from .widgets import button, rich_label, row

if TYPE_CHECKING:
    from .answers import Reply

# A larger layer is read only when the user asks about it.
MOST_UNASKED = 50_000
CIRCLE, DRAW, PICK, BUILDING = range(4)
# Takes the module `answers`, the loaded layer and the hour.
Asking = Callable[[Any, Loaded, int], "Reply | None"]


class AskBox(QGroupBox):
    def __init__(self, iface: Any, launcher: Launcher) -> None:
        super().__init__(tr("Ask on the map"))
        self._iface, self._canvas, self._launcher = iface, iface.mapCanvas(), launcher
        self.reply: Reply | None = None
        self.counter, self.pointer, self._outline = Counter(self), Pointer(self._canvas), outline(self._canvas)
        self._layer: QgsVectorLayer | None = None
        self._asking: Asking | None = None  # None for the selection, or everything
        self.layers, self.player, self.chart, self.form = (
            QgsMapLayerComboBox(),
            Player(self._canvas),
            DayChart(),
            CorrectionForm(),
        )
        self.layers.setFilters(Qgis.LayerFilter.VectorLayer)
        self.layers.setAccessibleName(tr("Day and scenario"))
        self.layers.setSizeAdjustPolicy(self.layers.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.radius = QSpinBox()
        self.radius.setRange(10, 100_000)
        self.radius.setSingleStep(50)
        self.radius.setValue(300)
        self.radius.setSuffix(" m")
        self.radius.setAccessibleName(tr("Radius"))
        self.modes = _mode_buttons(self)
        self.unplaced, self.figures, self.details = rich_label(), rich_label(), rich_label()
        self._know = button("know", tr("I know better…"), self._offer_correction)
        self._pdf = button("pdf", tr("Save as PDF"), self._save_page)
        circle, *others = self.modes.buttons()
        column = QVBoxLayout(self)
        column.setSpacing(4)
        for part in (
            *(self.layers, self.unplaced, self.player, row(circle, self.radius, *others, stretched=1)),
            *(self.figures, self.chart, row(self._know, self._pdf, stretched=-1), self.form, self.details),
        ):
            column.addWidget(part)

        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._ask)
        self.layers.layerChanged.connect(self._use)
        self.layers.activated.connect(self._show_chosen)
        self.modes.buttonClicked.connect(self._start_pointing)
        self.pointer.pointed.connect(self._pointed)
        self.pointer.deactivated.connect(self._release_modes)
        self.radius.valueChanged.connect(self._ask_soon)
        self.player.slider.valueChanged.connect(self._show_hour)
        self.chart.hour_clicked.connect(self.player.slider.setValue)
        self.details.linkActivated.connect(self._show_site)
        self.form.submitted.connect(self._correct)
        self.counter.answered.connect(self._show)
        self.counter.failed.connect(self._say)
        self._use(None)

    def choose(self, layer: object) -> None:
        if has_estimates(layer):
            self.layers.setLayer(layer)

    def follow_choice(self) -> None:
        """The list does not always tell when its layers change under it."""
        if self.layers.currentLayer() is not self._layer:
            self._use(self.layers.currentLayer())

    def forget(self) -> None:
        self._asking = None

    def close_down(self) -> None:
        self.layers.blockSignals(True)
        self._use(None)
        self._canvas.unsetMapTool(self.pointer)
        for band in (self._outline, self.pointer.sketch):
            self._canvas.scene().removeItem(band)

    def _show_chosen(self) -> None:
        if self._layer is not None:
            show_only(self._layer)

    def _use(self, layer: QgsVectorLayer | None) -> None:
        if self._layer is not None and not sip.isdeleted(self._layer):
            self._layer.selectionChanged.disconnect(self._selected)
            for signal in _changes(self._layer):
                signal.disconnect(self.read_again)
        self._layer = layer = layer if has_estimates(layer) else None
        self.setVisible(layer is not None)
        if layer is not None:
            layer.selectionChanged.connect(self._selected)
            for signal in _changes(layer):
                signal.connect(self.read_again)
            self.player.setVisible(follows_clock(layer))
            if follows_clock(layer):
                self.player.adopt(layer)
            self.unplaced.setText(placed_text(layer))
            self.unplaced.setVisible("<b>" in self.unplaced.text())
        self.read_again()

    def read_again(self, *_: object) -> None:
        zones = workspace.recalled_layer("zones")
        fits = zones is not None and self._layer is not None and same_place(zones, self._layer)
        self.counter.use(self._layer, zones if fits else None)
        self._show(None)
        self._ask_soon()

    def _selected(self) -> None:
        self._asking = None
        self._ask_soon()

    def _ask_soon(self, *_: object) -> None:
        self._soon.start(0)

    def _ask(self) -> None:
        if self._layer is None:
            return
        asking, hour, ids = self._asking, self.player.slider.value(), self._layer.selectedFeatureIds()
        if not (asking or ids) and self._layer.featureCount() > MOST_UNASKED:
            self._say(tr("Choose a tool above, and click on the map."))
            return
        from . import answers  # first on this thread, which pandas needs

        if self.counter.loaded is None:
            self._say(tr("Reading the estimate…"))
        self._radius = self.radius.value()
        self.counter.ask(
            lambda loaded: asking(answers, loaded, hour) if asking else answers.about_features(loaded, ids, hour)
        )

    def _start_pointing(self) -> None:
        self.pointer.start_again()
        self.pointer.draws = self.modes.checkedId() == DRAW
        if self._canvas.mapTool() is not self.pointer:
            self._canvas.setMapTool(self.pointer)

    def _release_modes(self) -> None:
        self.modes.setExclusive(False)
        for mode in self.modes.buttons():
            mode.setChecked(False)
        self.modes.setExclusive(True)

    def _pointed(self, pointed: QgsGeometry) -> None:
        mode, crs, title = self.modes.checkedId(), self._canvas.mapSettings().destinationCrs(), tr("the drawn area")
        shape = QgsGeometry(pointed)
        if mode == PICK:
            shown = [layer for layer in self._canvas.layers() if not has_estimates(layer)]
            active = [layer for layer in shown if layer is self._iface.activeLayer()]
            if not (found := polygon_at(shape, self._canvas, [*active, *shown])):
                self._say(tr("No visible layer has a polygon there."))
                return
            shape, title = found
        context = QgsProject.instance().transformContext()

        def asking(answers: Any, loaded: Loaded, hour: int) -> Reply | None:
            metric = moved(shape, crs, loaded.crs, context)
            if mode == CIRCLE:
                return answers.about_circle(loaded, metric, self._radius, hour)
            return (
                answers.about_point(loaded, metric, hour)
                if mode == BUILDING
                else answers.about_area(loaded, metric, title, hour)
            )

        self._asking = asking
        self.form.hide()
        self._ask()

    def _show_site(self, link: str) -> None:
        """By its place, not its row, so that the question holds for another day's layer."""
        if (loaded := self.counter.loaded) is not None:
            inside = loaded.estimates.layer.shapes[int(link[1:])].representative_point()
            point, crs, context = QgsGeometry.fromWkt(inside.wkt), loaded.crs, QgsProject.instance().transformContext()
            self._asking = lambda answers, loaded, hour: answers.about_point(
                loaded, moved(point, crs, loaded.crs, context), hour
            )
            self._ask()

    def _show_hour(self, hour: int) -> None:
        """The figures are at hand. The sites follow."""
        if self.reply is not None:
            self.figures.setText(self.reply.figures_text(hour))
            self.chart.show_day(self.chart.day, hour)
            self._ask_soon()

    def _show(self, reply: Reply | None) -> None:
        self.reply, hour = reply, self.player.slider.value()
        area = None if reply is None else reply.area
        self.figures.setText(
            reply.figures_text(hour) if reply else escape(tr("There is no building there.")) * bool(self.counter.loaded)
        )
        self.chart.show_day(reply.curve() if reply else [], hour)
        self.details.setText(reply.details_text() if reply else "")
        self._pdf.parent().setVisible(area is not None)
        self._know.setVisible(follows_clock(self._layer))
        self._outline.reset(Qgis.GeometryType.Polygon)
        if reply is None or area is None:
            self.form.hide()
        else:
            self._outline.setToGeometry(area if area.area() else area.buffer(5, 4), reply.crs)

    def _say(self, text: str) -> None:
        self._show(None)
        self.figures.setText(escape(text))

    def _offer_correction(self) -> None:
        if self.reply is not None:
            self.form.offer(*self.reply.likeliest_fact())
            self.form.setVisible(self.form.isHidden())
            self.form.people.setFocus()
            self.form.people.selectAll()

    def _correct(self, values: dict[str, object]) -> None:
        reply, runner = self.reply, self._launcher.runner
        if reply is None or reply.area is None or self._layer is None or runner.is_busy:
            return
        known = QgsProject.instance().mapLayer(str(self._launcher.inputs().get("KNOWN")))
        if add_fact(known, reply.area, reply.crs, values | {"name": reply.title}):
            self.form.hide()
            self._launcher.update_day(self._layer)
        else:
            runner.tell(
                tr("The fact could not be added. Its layer must be writable, with the fields role, people and hours."),
                Qgis.MessageLevel.Critical,
            )

    def _save_page(self) -> None:
        reply, layer, hour = self.reply, self._layer, self.player.slider.value()
        if reply is None or reply.area is None or layer is None:
            return
        area, feature = QgsVectorLayer("Polygon", reply.title, "memory"), QgsFeature()
        area.setCrs(reply.crs)
        feature.setGeometry(reply.area if reply.area.area() else reply.area.buffer(1, 2))
        area.dataProvider().addFeatures([feature])
        path = workspace.new_file(f"{reply.title[:60]} - {layer.name()[:60]} - {hour:02d}h", ".pdf")
        values = {
            "BUILDINGS": layer,
            "AREAS": area,
            "ZONES": self.counter.zones,
            "OUTPUT": "TEMPORARY_OUTPUT",
            "REPORT": str(path),
        }

        def offer(_: object) -> None:
            link = f'<a href="{escape(QUrl.fromLocalFile(str(path)).toString())}">{escape(tr("open the PDF"))}</a>'
            text = escape(tr("The page is saved: {link}. To edit it, see Project > Layouts.")).format(link=link)
            self._iface.messageBar().pushMessage("Inhabit", text, Qgis.MessageLevel.Success, 0)

        self._launcher.runner.start("peoplewithin", values | {"HOURS": [hour] * follows_clock(layer)}, offer)


def _changes(layer: QgsVectorLayer) -> tuple[Any, ...]:
    return layer.subsetStringChanged, layer.layerModified, layer.afterRollBack, layer.dataSourceChanged


def _mode_buttons(parent: QGroupBox) -> QButtonGroup:
    group = QButtonGroup(parent)
    for mode, text, tip in (
        (CIRCLE, tr("Circle"), tr("Click its centre.")),
        (DRAW, tr("Draw"), tr("Click each corner, then click the right button.")),
        (PICK, tr("Pick"), tr("Click a polygon of a visible layer, such as a flood zone.")),
        (BUILDING, tr("Building"), tr("Click a building to see why it has its number, or to correct it.")),
    ):
        tool = QToolButton(parent)
        tool.setText(text)
        tool.setToolTip(tip)
        tool.setCheckable(True)
        group.addButton(tool, mode)
    return group
