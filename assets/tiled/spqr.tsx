<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spqr" tilewidth="64" tileheight="80" tilecount="96" columns="4" objectalignment="center">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="spqr.png" width="256" height="1920" />
 <tile id="0" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="heavy_foot" />
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="heavy_foot" />
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="heavy_foot" />
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="heavy_foot" />
  </properties>
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="medium_foot" />
  </properties>
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="medium_foot" />
  </properties>
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="medium_foot" />
  </properties>
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="medium_foot" />
  </properties>
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="warband" />
  </properties>
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="warband" />
  </properties>
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="warband" />
  </properties>
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="warband" />
  </properties>
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="light_foot" />
  </properties>
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="light_foot" />
  </properties>
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="light_foot" />
  </properties>
 </tile>
 <tile id="15" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="light_foot" />
  </properties>
 </tile>
 <tile id="16" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="slingers" />
  </properties>
 </tile>
 <tile id="17" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="slingers" />
  </properties>
 </tile>
 <tile id="18" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="slingers" />
  </properties>
 </tile>
 <tile id="19" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="slingers" />
  </properties>
 </tile>
 <tile id="20" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="21" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="22" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="23" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="24" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="velites" />
  </properties>
 </tile>
 <tile id="25" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="velites" />
  </properties>
 </tile>
 <tile id="26" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="velites" />
  </properties>
 </tile>
 <tile id="27" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="velites" />
  </properties>
 </tile>
 <tile id="28" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="hastati" />
  </properties>
 </tile>
 <tile id="29" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="hastati" />
  </properties>
 </tile>
 <tile id="30" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="hastati" />
  </properties>
 </tile>
 <tile id="31" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="hastati" />
  </properties>
 </tile>
 <tile id="32" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="principes" />
  </properties>
 </tile>
 <tile id="33" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="principes" />
  </properties>
 </tile>
 <tile id="34" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="principes" />
  </properties>
 </tile>
 <tile id="35" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="principes" />
  </properties>
 </tile>
 <tile id="36" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="triarii" />
  </properties>
 </tile>
 <tile id="37" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="triarii" />
  </properties>
 </tile>
 <tile id="38" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="triarii" />
  </properties>
 </tile>
 <tile id="39" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="triarii" />
  </properties>
 </tile>
 <tile id="40" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="cohort" />
  </properties>
 </tile>
 <tile id="41" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="cohort" />
  </properties>
 </tile>
 <tile id="42" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="cohort" />
  </properties>
 </tile>
 <tile id="43" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="cohort" />
  </properties>
 </tile>
 <tile id="44" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="heavy_horse" />
  </properties>
 </tile>
 <tile id="45" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="heavy_horse" />
  </properties>
 </tile>
 <tile id="46" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="heavy_horse" />
  </properties>
 </tile>
 <tile id="47" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="heavy_horse" />
  </properties>
 </tile>
 <tile id="48" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="equites" />
  </properties>
 </tile>
 <tile id="49" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="equites" />
  </properties>
 </tile>
 <tile id="50" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="equites" />
  </properties>
 </tile>
 <tile id="51" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="equites" />
  </properties>
 </tile>
 <tile id="52" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="lancers" />
  </properties>
 </tile>
 <tile id="53" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="lancers" />
  </properties>
 </tile>
 <tile id="54" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="lancers" />
  </properties>
 </tile>
 <tile id="55" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="lancers" />
  </properties>
 </tile>
 <tile id="56" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="light_horse" />
  </properties>
 </tile>
 <tile id="57" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="light_horse" />
  </properties>
 </tile>
 <tile id="58" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="light_horse" />
  </properties>
 </tile>
 <tile id="59" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="light_horse" />
  </properties>
 </tile>
 <tile id="60" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="horse_archers" />
  </properties>
 </tile>
 <tile id="61" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="horse_archers" />
  </properties>
 </tile>
 <tile id="62" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="horse_archers" />
  </properties>
 </tile>
 <tile id="63" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="horse_archers" />
  </properties>
 </tile>
 <tile id="64" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="elephants" />
  </properties>
 </tile>
 <tile id="65" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="elephants" />
  </properties>
 </tile>
 <tile id="66" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="elephants" />
  </properties>
 </tile>
 <tile id="67" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="elephants" />
  </properties>
 </tile>
 <tile id="68" type="leader">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="general" />
  </properties>
 </tile>
 <tile id="69" type="leader">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="general" />
  </properties>
 </tile>
 <tile id="70" type="leader">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="general" />
  </properties>
 </tile>
 <tile id="71" type="leader">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="general" />
  </properties>
 </tile>
 <tile id="72" type="leader">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="officer" />
  </properties>
 </tile>
 <tile id="73" type="leader">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="officer" />
  </properties>
 </tile>
 <tile id="74" type="leader">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="officer" />
  </properties>
 </tile>
 <tile id="75" type="leader">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="officer" />
  </properties>
 </tile>
 <tile id="76" type="leader">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="tribune" />
  </properties>
 </tile>
 <tile id="77" type="leader">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="tribune" />
  </properties>
 </tile>
 <tile id="78" type="leader">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="tribune" />
  </properties>
 </tile>
 <tile id="79" type="leader">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="tribune" />
  </properties>
 </tile>
 <tile id="80" type="leader">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="prefect" />
  </properties>
 </tile>
 <tile id="81" type="leader">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="prefect" />
  </properties>
 </tile>
 <tile id="82" type="leader">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="prefect" />
  </properties>
 </tile>
 <tile id="83" type="leader">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="prefect" />
  </properties>
 </tile>
 <tile id="84" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="chariots" />
  </properties>
 </tile>
 <tile id="85" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="chariots" />
  </properties>
 </tile>
 <tile id="86" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="chariots" />
  </properties>
 </tile>
 <tile id="87" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="chariots" />
  </properties>
 </tile>
 <tile id="88" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="cataphracts" />
  </properties>
 </tile>
 <tile id="89" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="cataphracts" />
  </properties>
 </tile>
 <tile id="90" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="cataphracts" />
  </properties>
 </tile>
 <tile id="91" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="cataphracts" />
  </properties>
 </tile>
 <tile id="92" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="scorpion" />
  </properties>
 </tile>
 <tile id="93" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="scorpion" />
  </properties>
 </tile>
 <tile id="94" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="scorpion" />
  </properties>
 </tile>
 <tile id="95" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="scorpion" />
  </properties>
 </tile>
</tileset>
