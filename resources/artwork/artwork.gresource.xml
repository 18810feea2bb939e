<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/upstar/artwork">
    <file>counter.svg</file>
    <file>frog.svg</file>
    <file>pile.svg</file>
    <file>queen.svg</file>
    <file>stone.svg</file>
    <file>toad.svg</file>
  </gresource>
</gresources>
