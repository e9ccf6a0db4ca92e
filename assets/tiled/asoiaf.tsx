<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="asoiaf" tilewidth="64" tileheight="80" tilecount="112" columns="4" objectalignment="center">
 <properties>
  <property name="painted" type="bool" value="true" />
 </properties>
 <image source="asoiaf.png" width="256" height="2240" />
 <tile id="0" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="levy" />
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="levy" />
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="levy" />
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="levy" />
  </properties>
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="spears" />
  </properties>
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="spears" />
  </properties>
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="spears" />
  </properties>
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="spears" />
  </properties>
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="foot" />
  </properties>
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="men_at_arms" />
  </properties>
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="men_at_arms" />
  </properties>
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="men_at_arms" />
  </properties>
 </tile>
 <tile id="15" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="men_at_arms" />
  </properties>
 </tile>
 <tile id="16" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="house_guard" />
  </properties>
 </tile>
 <tile id="17" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="house_guard" />
  </properties>
 </tile>
 <tile id="18" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="house_guard" />
  </properties>
 </tile>
 <tile id="19" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="house_guard" />
  </properties>
 </tile>
 <tile id="20" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="garrison" />
  </properties>
 </tile>
 <tile id="21" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="garrison" />
  </properties>
 </tile>
 <tile id="22" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="garrison" />
  </properties>
 </tile>
 <tile id="23" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="garrison" />
  </properties>
 </tile>
 <tile id="24" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="sellswords" />
  </properties>
 </tile>
 <tile id="25" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="sellswords" />
  </properties>
 </tile>
 <tile id="26" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="sellswords" />
  </properties>
 </tile>
 <tile id="27" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="sellswords" />
  </properties>
 </tile>
 <tile id="28" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="reavers" />
  </properties>
 </tile>
 <tile id="29" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="reavers" />
  </properties>
 </tile>
 <tile id="30" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="reavers" />
  </properties>
 </tile>
 <tile id="31" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="reavers" />
  </properties>
 </tile>
 <tile id="32" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="33" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="34" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="35" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="archers" />
  </properties>
 </tile>
 <tile id="36" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="longbows" />
  </properties>
 </tile>
 <tile id="37" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="longbows" />
  </properties>
 </tile>
 <tile id="38" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="longbows" />
  </properties>
 </tile>
 <tile id="39" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="longbows" />
  </properties>
 </tile>
 <tile id="40" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="woodsmen" />
  </properties>
 </tile>
 <tile id="41" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="woodsmen" />
  </properties>
 </tile>
 <tile id="42" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="woodsmen" />
  </properties>
 </tile>
 <tile id="43" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="woodsmen" />
  </properties>
 </tile>
 <tile id="44" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="scouts" />
  </properties>
 </tile>
 <tile id="45" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="scouts" />
  </properties>
 </tile>
 <tile id="46" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="scouts" />
  </properties>
 </tile>
 <tile id="47" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="scouts" />
  </properties>
 </tile>
 <tile id="48" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="sappers" />
  </properties>
 </tile>
 <tile id="49" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="sappers" />
  </properties>
 </tile>
 <tile id="50" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="sappers" />
  </properties>
 </tile>
 <tile id="51" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="sappers" />
  </properties>
 </tile>
 <tile id="52" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="53" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="54" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="55" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="riders" />
  </properties>
 </tile>
 <tile id="56" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="57" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="58" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="59" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="knights" />
  </properties>
 </tile>
 <tile id="60" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="lord" />
  </properties>
 </tile>
 <tile id="61" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="lord" />
  </properties>
 </tile>
 <tile id="62" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="lord" />
  </properties>
 </tile>
 <tile id="63" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="lord" />
  </properties>
 </tile>
 <tile id="64" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="marshal" />
  </properties>
 </tile>
 <tile id="65" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="marshal" />
  </properties>
 </tile>
 <tile id="66" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="marshal" />
  </properties>
 </tile>
 <tile id="67" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="marshal" />
  </properties>
 </tile>
 <tile id="68" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="captain" />
  </properties>
 </tile>
 <tile id="69" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="captain" />
  </properties>
 </tile>
 <tile id="70" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="captain" />
  </properties>
 </tile>
 <tile id="71" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="captain" />
  </properties>
 </tile>
 <tile id="72" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="champion" />
  </properties>
 </tile>
 <tile id="73" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="champion" />
  </properties>
 </tile>
 <tile id="74" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="champion" />
  </properties>
 </tile>
 <tile id="75" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="champion" />
  </properties>
 </tile>
 <tile id="76" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="sellsword" />
  </properties>
 </tile>
 <tile id="77" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="sellsword" />
  </properties>
 </tile>
 <tile id="78" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="sellsword" />
  </properties>
 </tile>
 <tile id="79" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="sellsword" />
  </properties>
 </tile>
 <tile id="80" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="ranger" />
  </properties>
 </tile>
 <tile id="81" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="ranger" />
  </properties>
 </tile>
 <tile id="82" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="ranger" />
  </properties>
 </tile>
 <tile id="83" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="ranger" />
  </properties>
 </tile>
 <tile id="84" type="character">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="envoy" />
  </properties>
 </tile>
 <tile id="85" type="character">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="envoy" />
  </properties>
 </tile>
 <tile id="86" type="character">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="envoy" />
  </properties>
 </tile>
 <tile id="87" type="character">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="envoy" />
  </properties>
 </tile>
 <tile id="88" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="miners" />
  </properties>
 </tile>
 <tile id="89" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="miners" />
  </properties>
 </tile>
 <tile id="90" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="miners" />
  </properties>
 </tile>
 <tile id="91" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="miners" />
  </properties>
 </tile>
 <tile id="92" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="miners" />
   <property name="engine" value="scorpion" />
  </properties>
 </tile>
 <tile id="93" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="miners" />
   <property name="engine" value="scorpion" />
  </properties>
 </tile>
 <tile id="94" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="miners" />
   <property name="engine" value="scorpion" />
  </properties>
 </tile>
 <tile id="95" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="miners" />
   <property name="engine" value="scorpion" />
  </properties>
 </tile>
 <tile id="96" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="miners" />
   <property name="engine" value="mangonel" />
  </properties>
 </tile>
 <tile id="97" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="miners" />
   <property name="engine" value="mangonel" />
  </properties>
 </tile>
 <tile id="98" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="miners" />
   <property name="engine" value="mangonel" />
  </properties>
 </tile>
 <tile id="99" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="miners" />
   <property name="engine" value="mangonel" />
  </properties>
 </tile>
 <tile id="100" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="miners" />
   <property name="engine" value="catapult" />
  </properties>
 </tile>
 <tile id="101" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="miners" />
   <property name="engine" value="catapult" />
  </properties>
 </tile>
 <tile id="102" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="miners" />
   <property name="engine" value="catapult" />
  </properties>
 </tile>
 <tile id="103" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="miners" />
   <property name="engine" value="catapult" />
  </properties>
 </tile>
 <tile id="104" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="miners" />
   <property name="engine" value="trebuchet" />
  </properties>
 </tile>
 <tile id="105" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="miners" />
   <property name="engine" value="trebuchet" />
  </properties>
 </tile>
 <tile id="106" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="miners" />
   <property name="engine" value="trebuchet" />
  </properties>
 </tile>
 <tile id="107" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="miners" />
   <property name="engine" value="trebuchet" />
  </properties>
 </tile>
 <tile id="108" type="unit">
  <properties>
   <property name="side" value="rust" />
   <property name="type" value="wagons" />
  </properties>
 </tile>
 <tile id="109" type="unit">
  <properties>
   <property name="side" value="sky" />
   <property name="type" value="wagons" />
  </properties>
 </tile>
 <tile id="110" type="unit">
  <properties>
   <property name="side" value="indigo" />
   <property name="type" value="wagons" />
  </properties>
 </tile>
 <tile id="111" type="unit">
  <properties>
   <property name="side" value="gold" />
   <property name="type" value="wagons" />
  </properties>
 </tile>
</tileset>
