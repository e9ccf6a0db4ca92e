<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="elevation-flat" tilewidth="74" tileheight="64" tilecount="4" columns="4">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="elevation-flat.png" width="296" height="64" />
 <tile id="0">
  <properties>
   <property name="elevation" type="int" value="0" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
 </tile>
</tileset>
