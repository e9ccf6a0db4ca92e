<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="elevation" tilewidth="64" tileheight="74" tilecount="4" columns="4">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="elevation.png" width="256" height="74" />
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
