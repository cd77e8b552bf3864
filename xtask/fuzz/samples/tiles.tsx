<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="6" tileheight="6" spacing="1" margin="1" tilecount="4" columns="2" objectalignment="bottom">
 <tileoffset x="1" y="2"/>
 <image source="picture.png" trans="ff00ff" width="16" height="16"/>
 <tile id="0" type="solid">
  <properties><property name="bounce" type="float" value="0.5"/></properties>
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 6,0 6,6"/></object></objectgroup>
 </tile>
 <tile id="1">
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
 </tile>
</tileset>
