<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban">
    <comment>Sokoban levels</comment>
    <comment xml:lang="zh_CN">推箱子关卡</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc+xml">
    <comment>Sokoban level collection</comment>
    <comment xml:lang="zh_CN">推箱子关卡集</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
    <root-XML namespaceURI="" localName="SokobanLevels"/>
  </mime-type>
</mime-info>
