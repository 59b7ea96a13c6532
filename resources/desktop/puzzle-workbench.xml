<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzle-workbench">
    <comment>Puzzle Workbench collection</comment>
    <sub-class-of type="application/json"/>
    <icon name="puzzle-workbench"/>
    <glob pattern="*.puzzle"/>
  </mime-type>
</mime-info>
