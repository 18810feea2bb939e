<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/upstar/artwork">
    <file>chessqueen.svg</file>
    <file>counter.svg</file>
    <file>domino.svg</file>
    <file>eastdomino.svg</file>
    <file>eastjumper.svg</file>
    <file>eastslipper.svg</file>
    <file>frog.svg</file>
    <file>pile.svg</file>
    <file>queen.svg</file>
    <file>ringstone.svg</file>
    <file>stone.svg</file>
    <file>toad.svg</file>
    <file>westdomino.svg</file>
    <file>westjumper.svg</file>
    <file>westslipper.svg</file>
  </gresource>
</gresources>
