<?xml version="1.0" encoding="UTF-8"?>
<tileset name="Set" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="4" columns="2">
 <tileoffset x="0" y="1"/>
 <image source="../art/tiles.png" width="16" height="16"/>
 <tile id="1">
  <properties><property name="cost" type="int" value="3"/></properties>
  <objectgroup><object id="1" x="1" y="1" width="4" height="4"><ellipse/></object></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="700"/></animation>
 </tile>
</tileset>
