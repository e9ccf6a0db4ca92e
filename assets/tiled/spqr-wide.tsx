<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spqr-wide" tilewidth="128" tileheight="80" tilecount="4" columns="4" objectalignment="center">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="spqr-wide.png" width="512" height="80" />
 <tile id="0" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="phalanx" />
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="phalanx" />
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="phalanx" />
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="phalanx" />
  </properties>
 </tile>
</tileset>
