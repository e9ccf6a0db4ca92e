<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="edad_oscura" tilewidth="64" tileheight="80" tilecount="64" columns="4" objectalignment="center">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="edad_oscura.png" width="256" height="1280" />
 <tile id="0" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="rabble" />
  </properties>
 </tile>
 <tile id="1" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="rabble" />
  </properties>
 </tile>
 <tile id="2" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="rabble" />
  </properties>
 </tile>
 <tile id="3" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="rabble" />
  </properties>
 </tile>
 <tile id="4" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="militia" />
  </properties>
 </tile>
 <tile id="5" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="militia" />
  </properties>
 </tile>
 <tile id="6" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="militia" />
  </properties>
 </tile>
 <tile id="7" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="militia" />
  </properties>
 </tile>
 <tile id="8" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="9" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="10" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="11" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="12" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="veterans" />
  </properties>
 </tile>
 <tile id="13" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="veterans" />
  </properties>
 </tile>
 <tile id="14" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="veterans" />
  </properties>
 </tile>
 <tile id="15" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="veterans" />
  </properties>
 </tile>
 <tile id="16" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="17" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="18" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="19" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="20" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="21" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="22" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="23" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="24" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="order" />
  </properties>
 </tile>
 <tile id="25" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="order" />
  </properties>
 </tile>
 <tile id="26" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="order" />
  </properties>
 </tile>
 <tile id="27" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="order" />
  </properties>
 </tile>
 <tile id="28" type="host">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="ghouls" />
  </properties>
 </tile>
 <tile id="29" type="host">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="ghouls" />
  </properties>
 </tile>
 <tile id="30" type="host">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="ghouls" />
  </properties>
 </tile>
 <tile id="31" type="host">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="ghouls" />
  </properties>
 </tile>
 <tile id="32" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="cainite" />
  </properties>
 </tile>
 <tile id="33" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="cainite" />
  </properties>
 </tile>
 <tile id="34" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="cainite" />
  </properties>
 </tile>
 <tile id="35" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="cainite" />
  </properties>
 </tile>
 <tile id="36" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="aldara" />
  </properties>
 </tile>
 <tile id="37" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="aldara" />
  </properties>
 </tile>
 <tile id="38" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="aldara" />
  </properties>
 </tile>
 <tile id="39" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="aldara" />
  </properties>
 </tile>
 <tile id="40" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="nuno" />
  </properties>
 </tile>
 <tile id="41" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="nuno" />
  </properties>
 </tile>
 <tile id="42" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="nuno" />
  </properties>
 </tile>
 <tile id="43" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="nuno" />
  </properties>
 </tile>
 <tile id="44" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="ximeno" />
  </properties>
 </tile>
 <tile id="45" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="ximeno" />
  </properties>
 </tile>
 <tile id="46" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="ximeno" />
  </properties>
 </tile>
 <tile id="47" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="ximeno" />
  </properties>
 </tile>
 <tile id="48" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="urraca" />
  </properties>
 </tile>
 <tile id="49" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="urraca" />
  </properties>
 </tile>
 <tile id="50" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="urraca" />
  </properties>
 </tile>
 <tile id="51" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="urraca" />
  </properties>
 </tile>
 <tile id="52" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="odoario" />
  </properties>
 </tile>
 <tile id="53" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="odoario" />
  </properties>
 </tile>
 <tile id="54" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="odoario" />
  </properties>
 </tile>
 <tile id="55" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="odoario" />
  </properties>
 </tile>
 <tile id="56" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="zoraida" />
  </properties>
 </tile>
 <tile id="57" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="zoraida" />
  </properties>
 </tile>
 <tile id="58" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="zoraida" />
  </properties>
 </tile>
 <tile id="59" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="zoraida" />
  </properties>
 </tile>
 <tile id="60" type="hero">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="gil" />
  </properties>
 </tile>
 <tile id="61" type="hero">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="gil" />
  </properties>
 </tile>
 <tile id="62" type="hero">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="gil" />
  </properties>
 </tile>
 <tile id="63" type="hero">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="gil" />
  </properties>
 </tile>
</tileset>
