<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="4" columns="4">
 <image source="tiles.png" trans="ff00ff" width="39" height="12"/>
</tileset>
