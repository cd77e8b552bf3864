<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="350" tileheight="378" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/bamboo.png" width="240" height="378"/>
 </tile>
 <tile id="1">
  <image source="props/gate.png" width="288" height="272"/>
 </tile>
 <tile id="2">
  <image source="props/pine.png" width="350" height="364"/>
 </tile>
 <tile id="3">
  <image source="props/rock.png" width="124" height="66"/>
 </tile>
</tileset>
