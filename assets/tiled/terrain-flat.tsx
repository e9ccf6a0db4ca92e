<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain-flat" tilewidth="74" tileheight="64" tilecount="12" columns="4">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="terrain-flat.png" width="296" height="192" />
 <tile id="0">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="ruin" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
</tileset>
