<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/upstar/Upstar">
    <file>gallery.css</file>
    <file>inspector.css</file>
    <file>style.css</file>
    <file>style-dark.css</file>
    <file preprocess="xml-stripblanks">ui/advice-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/board-tools.ui</file>
    <file preprocess="xml-stripblanks">ui/card.ui</file>
    <file preprocess="xml-stripblanks">ui/chess-tools.ui</file>
    <file preprocess="xml-stripblanks">ui/compose.ui</file>
    <file preprocess="xml-stripblanks">ui/cut-off.ui</file>
    <file preprocess="xml-stripblanks">ui/layer-name.ui</file>
    <file preprocess="xml-stripblanks">ui/layer-stack.ui</file>
    <file preprocess="xml-stripblanks">ui/exhibit-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/expression-line.ui</file>
    <file preprocess="xml-stripblanks">ui/fold-button.ui</file>
    <file preprocess="xml-stripblanks">ui/gallery.ui</file>
    <file preprocess="xml-stripblanks">ui/inspector.ui</file>
    <file preprocess="xml-stripblanks">ui/lectern.ui</file>
    <file preprocess="xml-stripblanks">ui/line-entry.ui</file>
    <file preprocess="xml-stripblanks">ui/monoid-row.ui</file>
    <file preprocess="xml-stripblanks">ui/monoid-section.ui</file>
    <file preprocess="xml-stripblanks">ui/move-button.ui</file>
    <file preprocess="xml-stripblanks">ui/moves-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/operators-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pages-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/play-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/play-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/prompt.ui</file>
    <file preprocess="xml-stripblanks">ui/result-row.ui</file>
    <file preprocess="xml-stripblanks">ui/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/stage.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file>icons/scalable/actions/up-duplicate-symbolic.svg</file>
    <file>icons/scalable/actions/up-negate-symbolic.svg</file>
    <file>icons/scalable/actions/up-repeat-symbolic.svg</file>
    <file>icons/scalable/actions/up-fill-symbolic.svg</file>
    <file>icons/scalable/actions/up-flip-files-symbolic.svg</file>
    <file>icons/scalable/actions/up-flip-ranks-symbolic.svg</file>
    <file>icons/scalable/actions/up-swap-colours-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.upstar.Upstar.svg">../data/icons/hicolor/scalable/apps/org.upstar.Upstar.svg</file>
  </gresource>
</gresources>
