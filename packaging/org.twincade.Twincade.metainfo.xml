<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twincade.Twincade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Twincade</name>
  <summary>Play 2048 with a coach, and Defender</summary>
  <summary xml:lang="zh-CN">有教练陪伴的 2048，以及 Defender</summary>
  <description>
    <p>
      An arcade with two games. 2048 has six modes, accounts, saves that survive crashes, and a
      built-in AI that hints, plays and reviews your games. Defender is a side-scrolling shooter about
      momentum and rescuing people, with replays and a hall of fame.
    </p>
  </description>
  <launchable type="desktop-id">twincade.desktop</launchable>
  <provides>
    <binary>twincade</binary>
    <binary>twincade-lab</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
