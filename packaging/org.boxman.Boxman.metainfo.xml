<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.boxman.Boxman</id>
  <name>Boxman</name>
  <summary>Sokoban with hints, skins and an editor</summary>
  <summary xml:lang="zh-CN">带提示、皮肤和编辑器的推箱子游戏</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Boxman authors</developer_name>
  <description>
    <p>
      Push every box onto a goal. Boxman opens the usual level formats, saves every move, and can
      tell you whether a position is still winnable and where you went wrong.
    </p>
    <p>It has a level editor, a generator, skins that reload live, and two small arcade games.</p>
  </description>
  <launchable type="desktop-id">org.boxman.Boxman.desktop</launchable>
  <provides>
    <binary>boxman</binary>
    <mediatype>application/x-sokoban</mediatype>
    <mediatype>application/x-sokoban-slc+xml</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
