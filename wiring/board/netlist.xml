<export version="E">
  <components>
    <comp ref="BT1">
      <value>CR2032</value>
      <footprint>Battery:BatteryHolder_MYOUNG_BS-07-A1BJ001_CR2032</footprint>
      <fields>
        <field name="Role">battery</field>
        <field name="Manufacturer">MYOUNG</field>
        <field name="MPN">BS-07-A1BJ001</field>
        <field name="LCSC">C2979167</field>
        <field name="Footprint">Battery:BatteryHolder_MYOUNG_BS-07-A1BJ001_CR2032</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="Battery_Cell" description="Single-cell battery" />
      <property name="Role" value="battery" />
      <property name="Manufacturer" value="MYOUNG" />
      <property name="MPN" value="BS-07-A1BJ001" />
      <property name="LCSC" value="C2979167" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="battery cell" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>f08d4cc2-fa9b-5cbc-a682-667bbf87e7b0</tstamps>
    </comp>
    <comp ref="C1">
      <value>10uF</value>
      <footprint>Capacitor_SMD:C_0805_2012Metric</footprint>
      <fields>
        <field name="Role">supply capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL21A106KAYNNNE</field>
        <field name="LCSC">C15850</field>
        <field name="Footprint">Capacitor_SMD:C_0805_2012Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="supply capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL21A106KAYNNNE" />
      <property name="LCSC" value="C15850" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>cac0c436-11f2-5c55-806e-b0a6d5935f2d</tstamps>
    </comp>
    <comp ref="C2">
      <value>100nF</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">bridge capacitor</field>
        <field name="Manufacturer">Yageo</field>
        <field name="MPN">CC0603KRX7R9BB104</field>
        <field name="LCSC">C14663</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="bridge capacitor" />
      <property name="Manufacturer" value="Yageo" />
      <property name="MPN" value="CC0603KRX7R9BB104" />
      <property name="LCSC" value="C14663" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>f69e1499-3639-5796-b059-d5e01691b635</tstamps>
    </comp>
    <comp ref="C3">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>05ed1d85-0044-55a7-812c-c0075b31a5f3</tstamps>
    </comp>
    <comp ref="C4">
      <value>100nF</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">clock capacitor</field>
        <field name="Manufacturer">Yageo</field>
        <field name="MPN">CC0603KRX7R9BB104</field>
        <field name="LCSC">C14663</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="clock capacitor" />
      <property name="Manufacturer" value="Yageo" />
      <property name="MPN" value="CC0603KRX7R9BB104" />
      <property name="LCSC" value="C14663" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>e2fe7058-5ef9-5cb5-8761-fd553c68c21a</tstamps>
    </comp>
    <comp ref="C5">
      <value>100nF</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">eeprom capacitor</field>
        <field name="Manufacturer">Yageo</field>
        <field name="MPN">CC0603KRX7R9BB104</field>
        <field name="LCSC">C14663</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="eeprom capacitor" />
      <property name="Manufacturer" value="Yageo" />
      <property name="MPN" value="CC0603KRX7R9BB104" />
      <property name="LCSC" value="C14663" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>504f8c6c-9962-5dda-89b7-fa1f83d7ac00</tstamps>
    </comp>
    <comp ref="D1">
      <value>SS34</value>
      <footprint>Diode_SMD:D_SMA</footprint>
      <fields>
        <field name="Role">reverse diode</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SS34</field>
        <field name="LCSC">C8678</field>
        <field name="Footprint">Diode_SMD:D_SMA</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="reverse diode" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SS34" />
      <property name="LCSC" value="C8678" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>3cc7fdc3-6df6-5933-a6d2-3cc69ac6f907</tstamps>
    </comp>
    <comp ref="D2">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">supply suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="supply suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>8997b8ae-09a9-5ddd-a7c0-f1d84efe16ba</tstamps>
    </comp>
    <comp ref="D3">
      <value>Red</value>
      <footprint>LED_SMD:LED_0603_1608Metric</footprint>
      <fields>
        <field name="Role">indicator</field>
        <field name="Manufacturer">KENTO</field>
        <field name="MPN">KT-0603R</field>
        <field name="LCSC">C2286</field>
        <field name="Footprint">LED_SMD:LED_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="LED" description="Light emitting diode" />
      <property name="Role" value="indicator" />
      <property name="Manufacturer" value="KENTO" />
      <property name="MPN" value="KT-0603R" />
      <property name="LCSC" value="C2286" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="LED diode" />
      <property name="ki_fp_filters" value="LED* LED_SMD:* LED_THT:*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>d038ec0d-0ebb-58bf-8154-07ce5a0548d7</tstamps>
    </comp>
    <comp ref="D4">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>b31a1293-b598-5de9-8d54-22189e9c341e</tstamps>
    </comp>
    <comp ref="D5">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>b3ae1f0d-1e57-5814-9243-1ed6977d318f</tstamps>
    </comp>
    <comp ref="F1">
      <value>1.1A</value>
      <footprint>Fuse:Fuse_1812_4532Metric</footprint>
      <fields>
        <field name="Role">fuse</field>
        <field name="Manufacturer">Littelfuse</field>
        <field name="MPN">1812L110/33MR</field>
        <field name="LCSC">C142747</field>
        <field name="Footprint">Fuse:Fuse_1812_4532Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="Polyfuse" description="Resettable fuse, polymeric positive temperature coefficient" />
      <property name="Role" value="fuse" />
      <property name="Manufacturer" value="Littelfuse" />
      <property name="MPN" value="1812L110/33MR" />
      <property name="LCSC" value="C142747" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="resettable fuse PTC PPTC polyfuse polyswitch" />
      <property name="ki_fp_filters" value="*polyfuse* *PTC*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>d79fc490-26d3-5013-8817-10aa218297da</tstamps>
    </comp>
    <comp ref="H1">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 1</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 1" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>c32e582f-89e2-5127-82c9-e71d0582bc2d</tstamps>
    </comp>
    <comp ref="H2">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 2</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 2" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>e78de252-ffe1-51b2-98ae-fb96b7790d64</tstamps>
    </comp>
    <comp ref="H3">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 3</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 3" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>1e77d672-89fe-58be-8922-d425f4243493</tstamps>
    </comp>
    <comp ref="H4">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 4</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 4" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>251ce078-6577-5bfc-ba43-12278ea6c237</tstamps>
    </comp>
    <comp ref="H5">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 5</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 5" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>eec82d7f-6a10-501a-add3-d66531848f55</tstamps>
    </comp>
    <comp ref="H6">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 6</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 6" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>92f8d5e1-45c1-5ed6-aa74-314180a5f562</tstamps>
    </comp>
    <comp ref="H7">
      <value>M2.5</value>
      <footprint>MountingHole:MountingHole_2.7mm_M2.5</footprint>
      <fields>
        <field name="Role">hole 7</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">MountingHole:MountingHole_2.7mm_M2.5</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Mechanical" part="MountingHole" description="Mounting Hole without connection" />
      <property name="Role" value="hole 7" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="mounting hole" />
      <property name="ki_fp_filters" value="MountingHole*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>c91febbc-e7bf-59bd-92ac-c452a0e157d6</tstamps>
    </comp>
    <comp ref="J1">
      <value>Raspberry Pi</value>
      <footprint>Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical</footprint>
      <fields>
        <field name="Role">header</field>
        <field name="Manufacturer">ZHOURI</field>
        <field name="MPN">2.54-2*20</field>
        <field name="LCSC">C2977589</field>
        <field name="Footprint">Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Raspberry_Pi_4" description="Raspberry Pi 4 Model B" />
      <property name="Role" value="header" />
      <property name="Manufacturer" value="ZHOURI" />
      <property name="MPN" value="2.54-2*20" />
      <property name="LCSC" value="C2977589" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="SBC RPi" />
      <property name="ki_fp_filters" value="PinHeader*2x20*P2.54mm*Vertical* PinSocket*2x20*P2.54mm*Vertical*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>a7f22b14-b997-5209-a5c8-816947220b2f</tstamps>
    </comp>
    <comp ref="J2">
      <value>12 V in</value>
      <footprint>Connector_BarrelJack:BarrelJack_CUI_PJ-102AH_Horizontal</footprint>
      <fields>
        <field name="Role">inlet</field>
        <field name="Manufacturer">Same Sky</field>
        <field name="MPN">PJ-102AH</field>
        <field name="LCSC">C3096093</field>
        <field name="Footprint">Connector_BarrelJack:BarrelJack_CUI_PJ-102AH_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Barrel_Jack_Switch" description="DC Barrel Jack with an internal switch" />
      <property name="Role" value="inlet" />
      <property name="Manufacturer" value="Same Sky" />
      <property name="MPN" value="PJ-102AH" />
      <property name="LCSC" value="C3096093" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="DC power barrel jack connector" />
      <property name="ki_fp_filters" value="BarrelJack*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>05ee7aa9-98ba-5e61-8652-71618098ea72</tstamps>
    </comp>
    <comp ref="J3">
      <value>Terminal</value>
      <footprint>TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</footprint>
      <fields>
        <field name="Role">service terminal</field>
        <field name="Manufacturer">Kangnex</field>
        <field name="MPN">WJ500V-5.08-2P</field>
        <field name="LCSC">C8465</field>
        <field name="Footprint">TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Screw_Terminal_01x02" description="Generic screw terminal, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)" />
      <property name="Role" value="service terminal" />
      <property name="Manufacturer" value="Kangnex" />
      <property name="MPN" value="WJ500V-5.08-2P" />
      <property name="LCSC" value="C8465" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="screw terminal" />
      <property name="ki_fp_filters" value="TerminalBlock*:*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>6e54631f-8a96-5cff-bc4d-cbb76e08f3de</tstamps>
    </comp>
    <comp ref="J4">
      <value>WRITE</value>
      <footprint>Connector_PinHeader_2.54mm:PinHeader_1x02_P2.54mm_Vertical</footprint>
      <fields>
        <field name="Role">write link</field>
        <field name="Manufacturer" />
        <field name="MPN" />
        <field name="LCSC" />
        <field name="Footprint">Connector_PinHeader_2.54mm:PinHeader_1x02_P2.54mm_Vertical</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x02" description="Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)" />
      <property name="Role" value="write link" />
      <property name="Manufacturer" value="" />
      <property name="MPN" value="" />
      <property name="LCSC" value="" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="exclude_from_bom" />
      <property name="ki_keywords" value="connector" />
      <property name="ki_fp_filters" value="Connector*:*_1x??_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>e247646c-727e-5e71-bd32-7b05d8fbb5be</tstamps>
    </comp>
    <comp ref="R1">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">indicator resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="indicator resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>8f0358d0-e747-5506-a551-8f4def557d8d</tstamps>
    </comp>
    <comp ref="R2">
      <value>1M</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">bleed resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1004T5E</field>
        <field name="LCSC">C22935</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="bleed resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1004T5E" />
      <property name="LCSC" value="C22935" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>a6addb35-574a-575b-a062-52acac0ab311</tstamps>
    </comp>
    <comp ref="R3">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>73bb0c6a-99d8-59dd-be39-0e4d65a3c584</tstamps>
    </comp>
    <comp ref="R4">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>e1a64158-af64-5682-970f-e1715b4f4d0a</tstamps>
    </comp>
    <comp ref="R5">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>249d8037-46ab-5ac0-be0c-1dd5d9f0e8b6</tstamps>
    </comp>
    <comp ref="R6">
      <value>3.9k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">ID_SD pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF3901T5E</field>
        <field name="LCSC">C23018</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="ID_SD pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF3901T5E" />
      <property name="LCSC" value="C23018" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>2256b5d3-b2b9-57aa-9345-764ee5eda793</tstamps>
    </comp>
    <comp ref="R7">
      <value>3.9k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">ID_SC pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF3901T5E</field>
        <field name="LCSC">C23018</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="ID_SC pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF3901T5E" />
      <property name="LCSC" value="C23018" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>e6fc28b7-4f33-5e8b-921d-bdf6619056fd</tstamps>
    </comp>
    <comp ref="R8">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">protect pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="protect pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>6c538890-7c14-5ead-8cee-f4f0adc34daa</tstamps>
    </comp>
    <comp ref="SW1">
      <value>Button</value>
      <footprint>Button_Switch_SMD:SW_Push_1P1T_XKB_TS-1187A</footprint>
      <fields>
        <field name="Role">service button</field>
        <field name="Manufacturer">XKB</field>
        <field name="MPN">TS-1187A-B-A-B</field>
        <field name="LCSC">C318884</field>
        <field name="Footprint">Button_Switch_SMD:SW_Push_1P1T_XKB_TS-1187A</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Switch" part="SW_Push" description="Push button switch, generic, two pins" />
      <property name="Role" value="service button" />
      <property name="Manufacturer" value="XKB" />
      <property name="MPN" value="TS-1187A-B-A-B" />
      <property name="LCSC" value="C318884" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="switch normally-open pushbutton push-button" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>7ec37b8a-c152-5afc-885f-ae2d9587c557</tstamps>
    </comp>
    <comp ref="U1">
      <value>DS3231MZ</value>
      <footprint>Package_SO:SOIC-8_3.9x4.9mm_P1.27mm</footprint>
      <fields>
        <field name="Role">clock</field>
        <field name="Manufacturer">Analog Devices</field>
        <field name="MPN">DS3231MZ+TRL</field>
        <field name="LCSC">C107410</field>
        <field name="Footprint">Package_SO:SOIC-8_3.9x4.9mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Timer_RTC" part="DS3231MZ" description="±5ppm, I2C Real-Time Clock SOIC-8" />
      <property name="Role" value="clock" />
      <property name="Manufacturer" value="Analog Devices" />
      <property name="MPN" value="DS3231MZ+TRL" />
      <property name="LCSC" value="C107410" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="RTC TCXO Realtime Time Clock MEMS I2C" />
      <property name="ki_fp_filters" value="SOIC*3.9x4.9mm*P1.27mm*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>30ccd2c8-e80e-525f-b813-55d80013053c</tstamps>
    </comp>
    <comp ref="U2">
      <value>CAT24C32</value>
      <footprint>Package_SO:SOIC-8_3.9x4.9mm_P1.27mm</footprint>
      <fields>
        <field name="Role">eeprom</field>
        <field name="Manufacturer">onsemi</field>
        <field name="MPN">CAT24C32WI-GT3</field>
        <field name="LCSC">C81193</field>
        <field name="Footprint">Package_SO:SOIC-8_3.9x4.9mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Memory_EEPROM" part="24LC32" description="I2C Serial EEPROM, 32Kb, DIP-8/SOIC-8/TSSOP-8/DFN-8" />
      <property name="Role" value="eeprom" />
      <property name="Manufacturer" value="onsemi" />
      <property name="MPN" value="CAT24C32WI-GT3" />
      <property name="LCSC" value="C81193" />
      <property name="Sheetname" value="" />
      <property name="Sheetfile" value="pigasus.kicad_sch" />
      <property name="ki_keywords" value="I2C Serial EEPROM" />
      <property name="ki_fp_filters" value="DIP*W7.62mm* SOIC*3.9x4.9mm* TSSOP*4.4x3mm*P0.65mm* DFN*3x2mm*P0.5mm*" />
      <sheetpath names="/" tstamps="/" />
      <tstamps>2e909a1c-79cb-5c22-8ca6-6d1a5d45c1aa</tstamps>
    </comp>
    <comp ref="C101">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D101">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D102">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D103">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J101">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q101">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R101">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R102">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R103">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R104">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R105">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R106">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R107">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R108">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U101">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 1" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 1/" tstamps="/74b9d394-44f1-5415-bb5f-005611c9d788/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C201">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D201">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D202">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D203">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J201">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q201">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R201">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R202">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R203">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R204">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R205">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R206">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R207">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R208">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U201">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 2" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 2/" tstamps="/906c643a-0a04-5b27-b80c-e773c407ab4b/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C301">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D301">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D302">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D303">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J301">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q301">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R301">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R302">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R303">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R304">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R305">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R306">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R307">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R308">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U301">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 3" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 3/" tstamps="/0635d174-e1dc-59eb-8d15-ef4e78978642/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C401">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D401">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D402">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D403">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J401">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q401">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R401">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R402">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R403">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R404">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R405">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R406">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R407">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R408">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U401">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 4" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 4/" tstamps="/a26c2766-bb6d-5478-b93e-d1db51375cf1/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C501">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D501">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D502">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D503">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J501">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q501">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R501">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R502">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R503">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R504">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R505">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R506">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R507">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R508">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U501">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 5" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 5/" tstamps="/e55c2437-2f23-5f55-b9ba-865f8a074b19/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C601">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D601">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D602">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D603">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J601">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q601">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R601">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R602">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R603">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R604">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R605">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R606">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R607">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R608">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U601">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 6" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 6/" tstamps="/4bda91dc-181e-5b16-b92c-2c5c2f5ee6b9/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C701">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D701">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D702">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D703">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J701">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q701">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R701">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R702">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R703">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R704">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R705">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R706">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R707">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R708">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U701">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 7" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 7/" tstamps="/d66a5cca-13f2-586a-92ba-108ef8710833/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="C801">
      <value>1nF C0G</value>
      <footprint>Capacitor_SMD:C_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL10C102JB8NNNC</field>
        <field name="LCSC">C163508</field>
        <field name="Footprint">Capacitor_SMD:C_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="filter capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL10C102JB8NNNC" />
      <property name="LCSC" value="C163508" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>fd27334c-84b0-5df2-9e34-b976f15c52a4</tstamps>
    </comp>
    <comp ref="D801">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>f787df0a-4d82-5bad-9c6a-9140941fc999</tstamps>
    </comp>
    <comp ref="D802">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>20e41d86-d4a3-580b-bb77-8b696e849045</tstamps>
    </comp>
    <comp ref="D803">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">input suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="input suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>6f2bf601-47a8-5dcf-ace1-aa8c10bd1f5e</tstamps>
    </comp>
    <comp ref="J801">
      <value>RJ45</value>
      <footprint>Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</footprint>
      <fields>
        <field name="Role">jack</field>
        <field name="Manufacturer">Amphenol</field>
        <field name="MPN">54602-908LF</field>
        <field name="LCSC">C2847314</field>
        <field name="Footprint">Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="RJ45" description="RJ connector, 8P8C (8 positions 8 connected)" />
      <property name="Role" value="jack" />
      <property name="Manufacturer" value="Amphenol" />
      <property name="MPN" value="54602-908LF" />
      <property name="LCSC" value="C2847314" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="8P8C RJ socket connector" />
      <property name="ki_fp_filters" value="8P8C* RJ31* RJ32* RJ33* RJ34* RJ35* RJ41* RJ45* RJ49* RJ61*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>2de585cc-b53b-55f0-a615-e85260952487</tstamps>
    </comp>
    <comp ref="Q801">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>438369c9-d032-53ee-b79f-54e590cd6a9c</tstamps>
    </comp>
    <comp ref="R801">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>142aca76-6c1e-575e-9e62-6a7b91c5c286</tstamps>
    </comp>
    <comp ref="R802">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>a952a0f5-f97a-5731-9b21-42b124080633</tstamps>
    </comp>
    <comp ref="R803">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>18432fa2-bc9c-5af1-b755-52045d694350</tstamps>
    </comp>
    <comp ref="R804">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 1</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 1" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>d8a2e67c-c0da-5795-a242-8e0be5cf6c48</tstamps>
    </comp>
    <comp ref="R805">
      <value>220 1W</value>
      <footprint>Resistor_SMD:R_2512_6332Metric</footprint>
      <fields>
        <field name="Role">feed 2</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">25121WJ0221T4E</field>
        <field name="LCSC">C38808</field>
        <field name="Footprint">Resistor_SMD:R_2512_6332Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="feed 2" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="25121WJ0221T4E" />
      <property name="LCSC" value="C38808" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>fadc60e3-127d-521b-80b8-33d0d1bbee31</tstamps>
    </comp>
    <comp ref="R806">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>d951ea32-867c-5c07-9d14-8ee8a3670ad8</tstamps>
    </comp>
    <comp ref="R807">
      <value>2.2k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF2201T5E</field>
        <field name="LCSC">C4190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF2201T5E" />
      <property name="LCSC" value="C4190" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>47bcd47b-d8c9-575f-a2bb-d65929b5ad81</tstamps>
    </comp>
    <comp ref="R808">
      <value>100</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">filter resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1000T5E</field>
        <field name="LCSC">C22775</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="filter resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1000T5E" />
      <property name="LCSC" value="C22775" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>fcc22875-1d4f-516c-8c6d-100c3d893537</tstamps>
    </comp>
    <comp ref="U801">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Pad 8" />
      <property name="Sheetfile" value="pad.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Pad 8/" tstamps="/6b3f9ec0-7bea-5df0-bde0-b6eacd44a008/" />
      <tstamps>8d57e00c-76a7-5cd2-8b14-1c151ee9ff92</tstamps>
    </comp>
    <comp ref="D901">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>939703ae-bb2d-5c95-8f09-978e973aa7b8</tstamps>
    </comp>
    <comp ref="J901">
      <value>Terminal</value>
      <footprint>TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</footprint>
      <fields>
        <field name="Role">terminal</field>
        <field name="Manufacturer">Kangnex</field>
        <field name="MPN">WJ500V-5.08-2P</field>
        <field name="LCSC">C8465</field>
        <field name="Footprint">TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Screw_Terminal_01x02" description="Generic screw terminal, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)" />
      <property name="Role" value="terminal" />
      <property name="Manufacturer" value="Kangnex" />
      <property name="MPN" value="WJ500V-5.08-2P" />
      <property name="LCSC" value="C8465" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="screw terminal" />
      <property name="ki_fp_filters" value="TerminalBlock*:*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>3b4a6816-e1ed-5ea2-80be-162cb65d0f23</tstamps>
    </comp>
    <comp ref="Q901">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>fec60800-2dc4-55fe-9091-18798a8db18e</tstamps>
    </comp>
    <comp ref="R901">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>e6b04932-a3f1-558b-96d5-35af320595df</tstamps>
    </comp>
    <comp ref="R902">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>4883c6ef-2033-50ca-ba10-d96a014f7930</tstamps>
    </comp>
    <comp ref="R903">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>dec27dc1-ab54-5e7c-9c47-981ae7101b3b</tstamps>
    </comp>
    <comp ref="U901">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Output 1" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Output 1/" tstamps="/a44034d4-0e71-5339-8c3a-a7d9c5ec0ac9/" />
      <tstamps>1037ed8c-9133-56e3-bdca-40a78cb20fe1</tstamps>
    </comp>
    <comp ref="D1001">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">output suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="output suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>939703ae-bb2d-5c95-8f09-978e973aa7b8</tstamps>
    </comp>
    <comp ref="J1001">
      <value>Terminal</value>
      <footprint>TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</footprint>
      <fields>
        <field name="Role">terminal</field>
        <field name="Manufacturer">Kangnex</field>
        <field name="MPN">WJ500V-5.08-2P</field>
        <field name="LCSC">C8465</field>
        <field name="Footprint">TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-2-5.08_1x02_P5.08mm_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Screw_Terminal_01x02" description="Generic screw terminal, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)" />
      <property name="Role" value="terminal" />
      <property name="Manufacturer" value="Kangnex" />
      <property name="MPN" value="WJ500V-5.08-2P" />
      <property name="LCSC" value="C8465" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="screw terminal" />
      <property name="ki_fp_filters" value="TerminalBlock*:*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>3b4a6816-e1ed-5ea2-80be-162cb65d0f23</tstamps>
    </comp>
    <comp ref="Q1001">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>fec60800-2dc4-55fe-9091-18798a8db18e</tstamps>
    </comp>
    <comp ref="R1001">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>e6b04932-a3f1-558b-96d5-35af320595df</tstamps>
    </comp>
    <comp ref="R1002">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>4883c6ef-2033-50ca-ba10-d96a014f7930</tstamps>
    </comp>
    <comp ref="R1003">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>dec27dc1-ab54-5e7c-9c47-981ae7101b3b</tstamps>
    </comp>
    <comp ref="U1001">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Output 2" />
      <property name="Sheetfile" value="output.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Output 2/" tstamps="/93a82f7e-dc4a-552f-bb7b-10671955543b/" />
      <tstamps>1037ed8c-9133-56e3-bdca-40a78cb20fe1</tstamps>
    </comp>
    <comp ref="C1101">
      <value>10uF</value>
      <footprint>Capacitor_SMD:C_0805_2012Metric</footprint>
      <fields>
        <field name="Role">pump capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL21A106KAYNNNE</field>
        <field name="LCSC">C15850</field>
        <field name="Footprint">Capacitor_SMD:C_0805_2012Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="pump capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL21A106KAYNNNE" />
      <property name="LCSC" value="C15850" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>cc717083-dbc1-5505-bd6c-3cba0b113d06</tstamps>
    </comp>
    <comp ref="C1102">
      <value>10uF</value>
      <footprint>Capacitor_SMD:C_0805_2012Metric</footprint>
      <fields>
        <field name="Role">hold capacitor</field>
        <field name="Manufacturer">Samsung</field>
        <field name="MPN">CL21A106KAYNNNE</field>
        <field name="LCSC">C15850</field>
        <field name="Footprint">Capacitor_SMD:C_0805_2012Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor" />
      <property name="Role" value="hold capacitor" />
      <property name="Manufacturer" value="Samsung" />
      <property name="MPN" value="CL21A106KAYNNNE" />
      <property name="LCSC" value="C15850" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="cap capacitor" />
      <property name="ki_fp_filters" value="C_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>ad26431f-e2b5-5076-bef4-1a3d7e660d7c</tstamps>
    </comp>
    <comp ref="D1101">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">pump clamp</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="pump clamp" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>6e0c9cdf-5593-5fb9-91e5-b420fa840f8c</tstamps>
    </comp>
    <comp ref="D1102">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">pump diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="pump diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>50c3a6a3-457a-53fd-b96a-940aaeff70fb</tstamps>
    </comp>
    <comp ref="D1103">
      <value>4.7V</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">threshold zener</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">BZT52C4V7</field>
        <field name="LCSC">C173408</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="threshold zener" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="BZT52C4V7" />
      <property name="LCSC" value="C173408" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>e2d03d8f-d836-505c-8fdb-402162000f22</tstamps>
    </comp>
    <comp ref="D1104">
      <value>4.7V</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">zener</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">BZT52C4V7</field>
        <field name="LCSC">C173408</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="zener" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="BZT52C4V7" />
      <property name="LCSC" value="C173408" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>abb44751-23c1-5e38-a8c7-0ed50d328620</tstamps>
    </comp>
    <comp ref="D1105">
      <value>BAT46W</value>
      <footprint>Diode_SMD:D_SOD-123</footprint>
      <fields>
        <field name="Role">blocking diode</field>
        <field name="Manufacturer">Diodes</field>
        <field name="MPN">BAT46W-7-F</field>
        <field name="LCSC">C83152</field>
        <field name="Footprint">Diode_SMD:D_SOD-123</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Schottky" description="Schottky diode" />
      <property name="Role" value="blocking diode" />
      <property name="Manufacturer" value="Diodes" />
      <property name="MPN" value="BAT46W-7-F" />
      <property name="LCSC" value="C83152" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode Schottky" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>3c5daeb5-0ff0-53ea-a975-745a61e2bd10</tstamps>
    </comp>
    <comp ref="D1106">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">pulse suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="pulse suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>15afbcb1-4308-5275-96a2-250b9f12a6da</tstamps>
    </comp>
    <comp ref="D1107">
      <value>SMF15A</value>
      <footprint>Diode_SMD:D_SOD-123F</footprint>
      <fields>
        <field name="Role">power suppressor</field>
        <field name="Manufacturer">MDD</field>
        <field name="MPN">SMF15A</field>
        <field name="LCSC">C123802</field>
        <field name="Footprint">Diode_SMD:D_SOD-123F</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="D_Zener" description="Zener diode" />
      <property name="Role" value="power suppressor" />
      <property name="Manufacturer" value="MDD" />
      <property name="MPN" value="SMF15A" />
      <property name="LCSC" value="C123802" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="diode" />
      <property name="ki_fp_filters" value="TO-???* *_Diode_* *SingleDiode* D_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>616e49fc-3a5d-5d1e-94c3-854f2ef8e8b0</tstamps>
    </comp>
    <comp ref="D1108">
      <value>Red</value>
      <footprint>LED_SMD:LED_0603_1608Metric</footprint>
      <fields>
        <field name="Role">indicator</field>
        <field name="Manufacturer">KENTO</field>
        <field name="MPN">KT-0603R</field>
        <field name="LCSC">C2286</field>
        <field name="Footprint">LED_SMD:LED_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="LED" description="Light emitting diode" />
      <property name="Role" value="indicator" />
      <property name="Manufacturer" value="KENTO" />
      <property name="MPN" value="KT-0603R" />
      <property name="LCSC" value="C2286" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="LED diode" />
      <property name="ki_fp_filters" value="LED* LED_SMD:* LED_THT:*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>02003c13-c7d8-56da-8370-256ca4c4f655</tstamps>
    </comp>
    <comp ref="J1101">
      <value>Terminal</value>
      <footprint>TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-3-5.08_1x03_P5.08mm_Horizontal</footprint>
      <fields>
        <field name="Role">terminal</field>
        <field name="Manufacturer">Kangnex</field>
        <field name="MPN">WJ500V-5.08-3P</field>
        <field name="LCSC">C72334</field>
        <field name="Footprint">TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-3-5.08_1x03_P5.08mm_Horizontal</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Connector" part="Screw_Terminal_01x03" description="Generic screw terminal, single row, 01x03, script generated (kicad-library-utils/schlib/autogen/connector/)" />
      <property name="Role" value="terminal" />
      <property name="Manufacturer" value="Kangnex" />
      <property name="MPN" value="WJ500V-5.08-3P" />
      <property name="LCSC" value="C72334" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="screw terminal" />
      <property name="ki_fp_filters" value="TerminalBlock*:*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>8354af10-1e24-5f35-b3ec-4886a75239c9</tstamps>
    </comp>
    <comp ref="Q1101">
      <value>AO3400A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">LED switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3400A</field>
        <field name="LCSC">C20917</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3400A" description="30V Vds, 5.7A Id, N-Channel MOSFET, SOT-23" />
      <property name="Role" value="LED switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3400A" />
      <property name="LCSC" value="C20917" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="N-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>e29bd850-cb23-5fa9-ba17-fdfc9e1f8365</tstamps>
    </comp>
    <comp ref="Q1102">
      <value>AO3401A</value>
      <footprint>Package_TO_SOT_SMD:SOT-23</footprint>
      <fields>
        <field name="Role">switch</field>
        <field name="Manufacturer">Alpha &amp; Omega</field>
        <field name="MPN">AO3401A</field>
        <field name="LCSC">C15127</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Transistor_FET" part="AO3401A" description="-4.0A Id, -30V Vds, P-Channel MOSFET, SOT-23" />
      <property name="Role" value="switch" />
      <property name="Manufacturer" value="Alpha &amp; Omega" />
      <property name="MPN" value="AO3401A" />
      <property name="LCSC" value="C15127" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="P-Channel MOSFET" />
      <property name="ki_fp_filters" value="SOT?23*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>505f972c-adc5-59a6-ae2e-5c3aa149a693</tstamps>
    </comp>
    <comp ref="R1101">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pump resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pump resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>82646f07-c351-5eba-bd01-a5ab6ab6a9de</tstamps>
    </comp>
    <comp ref="R1102">
      <value>100k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">hold resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1003T5E</field>
        <field name="LCSC">C25803</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="hold resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1003T5E" />
      <property name="LCSC" value="C25803" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>579165c2-61f2-5539-8e3d-f1ea105edf57</tstamps>
    </comp>
    <comp ref="R1103">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">LED resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="LED resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>2d0e4488-c446-5697-bf61-9257e3bcef36</tstamps>
    </comp>
    <comp ref="R1104">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-down</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-down" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>443edf6a-6cca-5be4-88bf-e3987efa810f</tstamps>
    </comp>
    <comp ref="R1105">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">gate pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="gate pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>6f6424b2-4454-501f-86ca-9487eb4e0e0e</tstamps>
    </comp>
    <comp ref="R1106">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pin resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pin resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>078f1775-11e8-559c-9354-2350105e74a5</tstamps>
    </comp>
    <comp ref="R1107">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pull-up</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pull-up" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>1224ec54-42e8-5845-b813-0323ae91eace</tstamps>
    </comp>
    <comp ref="R1108">
      <value>1k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">pulse resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1001T5E</field>
        <field name="LCSC">C21190</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="pulse resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1001T5E" />
      <property name="LCSC" value="C21190" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>deba3ae8-69de-510b-8232-c07d5e179a7a</tstamps>
    </comp>
    <comp ref="R1109">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0603_1608Metric</footprint>
      <fields>
        <field name="Role">indicator resistor</field>
        <field name="Manufacturer">UNI-ROYAL</field>
        <field name="MPN">0603WAF1002T5E</field>
        <field name="LCSC">C25804</field>
        <field name="Footprint">Resistor_SMD:R_0603_1608Metric</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Device" part="R" description="Resistor" />
      <property name="Role" value="indicator resistor" />
      <property name="Manufacturer" value="UNI-ROYAL" />
      <property name="MPN" value="0603WAF1002T5E" />
      <property name="LCSC" value="C25804" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="R res resistor" />
      <property name="ki_fp_filters" value="R_*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>65f1a9b1-c08c-5340-84b0-d54404051791</tstamps>
    </comp>
    <comp ref="U1101">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">power optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="power optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>cb0b4169-2498-50f0-8f7a-a34678fc0982</tstamps>
    </comp>
    <comp ref="U1102">
      <value>LTV-217</value>
      <footprint>Package_SO:SOP-4_4.4x2.6mm_P1.27mm</footprint>
      <fields>
        <field name="Role">pulse optocoupler</field>
        <field name="Manufacturer">Lite-On</field>
        <field name="MPN">LTV-217-B-G</field>
        <field name="LCSC">C115450</field>
        <field name="Footprint">Package_SO:SOP-4_4.4x2.6mm_P1.27mm</field>
        <field name="Datasheet" />
        <field name="Description" />
      </fields>
      <libsource lib="Isolator" part="PC817" description="DC Optocoupler, Vce 35V, CTR 50-300%, DIP-4" />
      <property name="Role" value="pulse optocoupler" />
      <property name="Manufacturer" value="Lite-On" />
      <property name="MPN" value="LTV-217-B-G" />
      <property name="LCSC" value="C115450" />
      <property name="Sheetname" value="Coin" />
      <property name="Sheetfile" value="coin.kicad_sch" />
      <property name="ki_keywords" value="NPN DC Optocoupler" />
      <property name="ki_fp_filters" value="DIP*W7.62mm*" />
      <sheetpath names="/Coin/" tstamps="/9c5b879f-386d-5913-90dc-c6c1ddcbc252/" />
      <tstamps>0cfa5b3e-fa7b-5d0e-af04-69958beb0451</tstamps>
    </comp>
  </components>
  <nets>
    <net code="1" name="+3V3" class="Default">
      <node ref="C4" pin="1" pintype="passive" />
      <node ref="C5" pin="1" pintype="passive" />
      <node ref="J1" pin="1" pinfunction="3V3" pintype="power_out" />
      <node ref="J1" pin="17" pinfunction="3V3" pintype="passive" />
      <node ref="R107" pin="1" pintype="passive" />
      <node ref="R1103" pin="1" pintype="passive" />
      <node ref="R1107" pin="1" pintype="passive" />
      <node ref="R207" pin="1" pintype="passive" />
      <node ref="R307" pin="1" pintype="passive" />
      <node ref="R4" pin="1" pintype="passive" />
      <node ref="R407" pin="1" pintype="passive" />
      <node ref="R507" pin="1" pintype="passive" />
      <node ref="R6" pin="1" pintype="passive" />
      <node ref="R607" pin="1" pintype="passive" />
      <node ref="R7" pin="1" pintype="passive" />
      <node ref="R707" pin="1" pintype="passive" />
      <node ref="R8" pin="1" pintype="passive" />
      <node ref="R807" pin="1" pintype="passive" />
      <node ref="U1" pin="2" pinfunction="VCC" pintype="power_in" />
      <node ref="U2" pin="8" pinfunction="VCC" pintype="power_in" />
    </net>
    <net code="2" name="+12V" class="Default">
      <node ref="C1" pin="1" pintype="passive" />
      <node ref="D1" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D2" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J1001" pin="1" pinfunction="Pin_1" pintype="passive" />
      <node ref="J901" pin="1" pinfunction="Pin_1" pintype="passive" />
      <node ref="Q1102" pin="2" pinfunction="S" pintype="passive" />
      <node ref="R1" pin="1" pintype="passive" />
      <node ref="R1002" pin="1" pintype="passive" />
      <node ref="R102" pin="1" pintype="passive" />
      <node ref="R104" pin="1" pintype="passive" />
      <node ref="R105" pin="1" pintype="passive" />
      <node ref="R1105" pin="1" pintype="passive" />
      <node ref="R202" pin="1" pintype="passive" />
      <node ref="R204" pin="1" pintype="passive" />
      <node ref="R205" pin="1" pintype="passive" />
      <node ref="R302" pin="1" pintype="passive" />
      <node ref="R304" pin="1" pintype="passive" />
      <node ref="R305" pin="1" pintype="passive" />
      <node ref="R402" pin="1" pintype="passive" />
      <node ref="R404" pin="1" pintype="passive" />
      <node ref="R405" pin="1" pintype="passive" />
      <node ref="R502" pin="1" pintype="passive" />
      <node ref="R504" pin="1" pintype="passive" />
      <node ref="R505" pin="1" pintype="passive" />
      <node ref="R602" pin="1" pintype="passive" />
      <node ref="R604" pin="1" pintype="passive" />
      <node ref="R605" pin="1" pintype="passive" />
      <node ref="R702" pin="1" pintype="passive" />
      <node ref="R704" pin="1" pintype="passive" />
      <node ref="R705" pin="1" pintype="passive" />
      <node ref="R802" pin="1" pintype="passive" />
      <node ref="R804" pin="1" pintype="passive" />
      <node ref="R805" pin="1" pintype="passive" />
      <node ref="R902" pin="1" pintype="passive" />
    </net>
    <net code="3" name="/COIN" class="Default">
      <node ref="J1" pin="7" pinfunction="GPCLK0/GPIO04" pintype="bidirectional" />
      <node ref="R1106" pin="1" pintype="passive" />
    </net>
    <net code="4" name="/Coin/COIN_12V" class="Default">
      <node ref="D1103" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D1107" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J1101" pin="1" pinfunction="Pin_1" pintype="passive" />
      <node ref="Q1102" pin="3" pinfunction="D" pintype="passive" />
      <node ref="R1109" pin="1" pintype="passive" />
    </net>
    <net code="5" name="/Coin/COIN_WIRE" class="Default">
      <node ref="D1105" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D1106" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J1101" pin="2" pinfunction="Pin_2" pintype="passive" />
    </net>
    <net code="6" name="/FUSED" class="Default">
      <node ref="D1" pin="2" pinfunction="A" pintype="passive" />
      <node ref="F1" pin="2" pintype="passive" />
    </net>
    <net code="7" name="/HEARTBEAT" class="Default">
      <node ref="J1" pin="35" pinfunction="GPIO19/SPI1_MISO/PCM_FS" pintype="bidirectional" />
      <node ref="R1101" pin="1" pintype="passive" />
    </net>
    <net code="8" name="/ID_SC" class="Default">
      <node ref="J1" pin="28" pinfunction="ID_SC_I2C0/GPIO01" pintype="bidirectional" />
      <node ref="R7" pin="2" pintype="passive" />
      <node ref="U2" pin="6" pinfunction="SCL" pintype="input" />
    </net>
    <net code="9" name="/ID_SD" class="Default">
      <node ref="J1" pin="27" pinfunction="ID_SD_I2C0/GPIO00" pintype="bidirectional" />
      <node ref="R6" pin="2" pintype="passive" />
      <node ref="U2" pin="5" pinfunction="SDA" pintype="bidirectional" />
    </net>
    <net code="10" name="/INLET" class="Default">
      <node ref="F1" pin="1" pintype="passive" />
      <node ref="J2" pin="1" pintype="passive" />
    </net>
    <net code="11" name="/LAMP1" class="Default">
      <node ref="J1" pin="21" pinfunction="MISO_SPI0/GPIO09" pintype="bidirectional" />
      <node ref="R101" pin="1" pintype="passive" />
    </net>
    <net code="12" name="/LAMP2" class="Default">
      <node ref="J1" pin="19" pinfunction="MOSI_SPI0/GPIO10" pintype="bidirectional" />
      <node ref="R201" pin="1" pintype="passive" />
    </net>
    <net code="13" name="/LAMP3" class="Default">
      <node ref="J1" pin="23" pinfunction="SCLK_SPI0/GPIO11" pintype="bidirectional" />
      <node ref="R301" pin="1" pintype="passive" />
    </net>
    <net code="14" name="/LAMP4" class="Default">
      <node ref="J1" pin="32" pinfunction="GPIO12/PWM0" pintype="bidirectional" />
      <node ref="R401" pin="1" pintype="passive" />
    </net>
    <net code="15" name="/LAMP5" class="Default">
      <node ref="J1" pin="33" pinfunction="GPIO13/PWM1" pintype="bidirectional" />
      <node ref="R501" pin="1" pintype="passive" />
    </net>
    <net code="16" name="/LAMP6" class="Default">
      <node ref="J1" pin="36" pinfunction="GPIO16/SPI1_~{CE2}" pintype="bidirectional" />
      <node ref="R601" pin="1" pintype="passive" />
    </net>
    <net code="17" name="/LAMP7" class="Default">
      <node ref="J1" pin="11" pinfunction="GPIO17/SPI1_~{CE1}" pintype="bidirectional" />
      <node ref="R701" pin="1" pintype="passive" />
    </net>
    <net code="18" name="/LAMP8" class="Default">
      <node ref="J1" pin="12" pinfunction="GPIO18/SPI1_~{CE0}/PCM_CLK/PWM0" pintype="bidirectional" />
      <node ref="R801" pin="1" pintype="passive" />
    </net>
    <net code="19" name="/OUT1" class="Default">
      <node ref="J1" pin="31" pinfunction="GPCLK2/GPIO06" pintype="bidirectional" />
      <node ref="R901" pin="1" pintype="passive" />
    </net>
    <net code="20" name="/OUT2" class="Default">
      <node ref="J1" pin="26" pinfunction="~{CE1}_SPI0/GPIO07" pintype="bidirectional" />
      <node ref="R1001" pin="1" pintype="passive" />
    </net>
    <net code="21" name="/Output 1/LOAD" class="Default">
      <node ref="D901" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J901" pin="2" pinfunction="Pin_2" pintype="passive" />
      <node ref="Q901" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="22" name="/Output 2/LOAD" class="Default">
      <node ref="D1001" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J1001" pin="2" pinfunction="Pin_2" pintype="passive" />
      <node ref="Q1001" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="23" name="/Pad 1/LAMP_MINUS" class="Default">
      <node ref="D101" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J101" pin="7" pintype="passive" />
      <node ref="J101" pin="8" pintype="passive" />
      <node ref="Q101" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="24" name="/Pad 1/LAMP_PLUS" class="Default">
      <node ref="J101" pin="4" pintype="passive" />
      <node ref="J101" pin="5" pintype="passive" />
      <node ref="R104" pin="2" pintype="passive" />
      <node ref="R105" pin="2" pintype="passive" />
    </net>
    <net code="25" name="/Pad 1/SLAP_WIRE" class="Default">
      <node ref="D103" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J101" pin="1" pintype="passive" />
      <node ref="R108" pin="2" pintype="passive" />
    </net>
    <net code="26" name="/Pad 2/LAMP_MINUS" class="Default">
      <node ref="D201" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J201" pin="7" pintype="passive" />
      <node ref="J201" pin="8" pintype="passive" />
      <node ref="Q201" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="27" name="/Pad 2/LAMP_PLUS" class="Default">
      <node ref="J201" pin="4" pintype="passive" />
      <node ref="J201" pin="5" pintype="passive" />
      <node ref="R204" pin="2" pintype="passive" />
      <node ref="R205" pin="2" pintype="passive" />
    </net>
    <net code="28" name="/Pad 2/SLAP_WIRE" class="Default">
      <node ref="D203" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J201" pin="1" pintype="passive" />
      <node ref="R208" pin="2" pintype="passive" />
    </net>
    <net code="29" name="/Pad 3/LAMP_MINUS" class="Default">
      <node ref="D301" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J301" pin="7" pintype="passive" />
      <node ref="J301" pin="8" pintype="passive" />
      <node ref="Q301" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="30" name="/Pad 3/LAMP_PLUS" class="Default">
      <node ref="J301" pin="4" pintype="passive" />
      <node ref="J301" pin="5" pintype="passive" />
      <node ref="R304" pin="2" pintype="passive" />
      <node ref="R305" pin="2" pintype="passive" />
    </net>
    <net code="31" name="/Pad 3/SLAP_WIRE" class="Default">
      <node ref="D303" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J301" pin="1" pintype="passive" />
      <node ref="R308" pin="2" pintype="passive" />
    </net>
    <net code="32" name="/Pad 4/LAMP_MINUS" class="Default">
      <node ref="D401" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J401" pin="7" pintype="passive" />
      <node ref="J401" pin="8" pintype="passive" />
      <node ref="Q401" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="33" name="/Pad 4/LAMP_PLUS" class="Default">
      <node ref="J401" pin="4" pintype="passive" />
      <node ref="J401" pin="5" pintype="passive" />
      <node ref="R404" pin="2" pintype="passive" />
      <node ref="R405" pin="2" pintype="passive" />
    </net>
    <net code="34" name="/Pad 4/SLAP_WIRE" class="Default">
      <node ref="D403" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J401" pin="1" pintype="passive" />
      <node ref="R408" pin="2" pintype="passive" />
    </net>
    <net code="35" name="/Pad 5/LAMP_MINUS" class="Default">
      <node ref="D501" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J501" pin="7" pintype="passive" />
      <node ref="J501" pin="8" pintype="passive" />
      <node ref="Q501" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="36" name="/Pad 5/LAMP_PLUS" class="Default">
      <node ref="J501" pin="4" pintype="passive" />
      <node ref="J501" pin="5" pintype="passive" />
      <node ref="R504" pin="2" pintype="passive" />
      <node ref="R505" pin="2" pintype="passive" />
    </net>
    <net code="37" name="/Pad 5/SLAP_WIRE" class="Default">
      <node ref="D503" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J501" pin="1" pintype="passive" />
      <node ref="R508" pin="2" pintype="passive" />
    </net>
    <net code="38" name="/Pad 6/LAMP_MINUS" class="Default">
      <node ref="D601" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J601" pin="7" pintype="passive" />
      <node ref="J601" pin="8" pintype="passive" />
      <node ref="Q601" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="39" name="/Pad 6/LAMP_PLUS" class="Default">
      <node ref="J601" pin="4" pintype="passive" />
      <node ref="J601" pin="5" pintype="passive" />
      <node ref="R604" pin="2" pintype="passive" />
      <node ref="R605" pin="2" pintype="passive" />
    </net>
    <net code="40" name="/Pad 6/SLAP_WIRE" class="Default">
      <node ref="D603" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J601" pin="1" pintype="passive" />
      <node ref="R608" pin="2" pintype="passive" />
    </net>
    <net code="41" name="/Pad 7/LAMP_MINUS" class="Default">
      <node ref="D701" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J701" pin="7" pintype="passive" />
      <node ref="J701" pin="8" pintype="passive" />
      <node ref="Q701" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="42" name="/Pad 7/LAMP_PLUS" class="Default">
      <node ref="J701" pin="4" pintype="passive" />
      <node ref="J701" pin="5" pintype="passive" />
      <node ref="R704" pin="2" pintype="passive" />
      <node ref="R705" pin="2" pintype="passive" />
    </net>
    <net code="43" name="/Pad 7/SLAP_WIRE" class="Default">
      <node ref="D703" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J701" pin="1" pintype="passive" />
      <node ref="R708" pin="2" pintype="passive" />
    </net>
    <net code="44" name="/Pad 8/LAMP_MINUS" class="Default">
      <node ref="D801" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J801" pin="7" pintype="passive" />
      <node ref="J801" pin="8" pintype="passive" />
      <node ref="Q801" pin="3" pinfunction="D" pintype="passive" />
    </net>
    <net code="45" name="/Pad 8/LAMP_PLUS" class="Default">
      <node ref="J801" pin="4" pintype="passive" />
      <node ref="J801" pin="5" pintype="passive" />
      <node ref="R804" pin="2" pintype="passive" />
      <node ref="R805" pin="2" pintype="passive" />
    </net>
    <net code="46" name="/Pad 8/SLAP_WIRE" class="Default">
      <node ref="D803" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J801" pin="1" pintype="passive" />
      <node ref="R808" pin="2" pintype="passive" />
    </net>
    <net code="47" name="/SCL" class="Default">
      <node ref="J1" pin="5" pinfunction="SCL_I2C1/GPIO03" pintype="bidirectional" />
      <node ref="U1" pin="8" pinfunction="SCL" pintype="input" />
    </net>
    <net code="48" name="/SDA" class="Default">
      <node ref="J1" pin="3" pinfunction="SDA_I2C1/GPIO02" pintype="bidirectional" />
      <node ref="U1" pin="7" pinfunction="SDA" pintype="bidirectional" />
    </net>
    <net code="49" name="/SERVICE" class="Default">
      <node ref="J1" pin="29" pinfunction="GPCLK1/GPIO05" pintype="bidirectional" />
      <node ref="R3" pin="1" pintype="passive" />
    </net>
    <net code="50" name="/SLAP1" class="Default">
      <node ref="J1" pin="38" pinfunction="GPIO20/SPI1_MOSI/PCM_DIN/PWM1" pintype="bidirectional" />
      <node ref="R106" pin="1" pintype="passive" />
    </net>
    <net code="51" name="/SLAP2" class="Default">
      <node ref="J1" pin="40" pinfunction="GPIO21/SPI1_SCLK/PCM_DOUT" pintype="bidirectional" />
      <node ref="R206" pin="1" pintype="passive" />
    </net>
    <net code="52" name="/SLAP3" class="Default">
      <node ref="J1" pin="15" pinfunction="GPIO22/SDIO_CLK" pintype="bidirectional" />
      <node ref="R306" pin="1" pintype="passive" />
    </net>
    <net code="53" name="/SLAP4" class="Default">
      <node ref="J1" pin="16" pinfunction="GPIO23/SDIO_CMD" pintype="bidirectional" />
      <node ref="R406" pin="1" pintype="passive" />
    </net>
    <net code="54" name="/SLAP5" class="Default">
      <node ref="J1" pin="18" pinfunction="GPIO24/SDIO_DAT0" pintype="bidirectional" />
      <node ref="R506" pin="1" pintype="passive" />
    </net>
    <net code="55" name="/SLAP6" class="Default">
      <node ref="J1" pin="22" pinfunction="GPIO25/SDIO_DAT1" pintype="bidirectional" />
      <node ref="R606" pin="1" pintype="passive" />
    </net>
    <net code="56" name="/SLAP7" class="Default">
      <node ref="J1" pin="37" pinfunction="GPIO26/SDIO_DAT2" pintype="bidirectional" />
      <node ref="R706" pin="1" pintype="passive" />
    </net>
    <net code="57" name="/SLAP8" class="Default">
      <node ref="J1" pin="13" pinfunction="GPIO27/SDIO_DAT3" pintype="bidirectional" />
      <node ref="R806" pin="1" pintype="passive" />
    </net>
    <net code="58" name="0V" class="Default">
      <node ref="C1" pin="2" pintype="passive" />
      <node ref="C2" pin="1" pintype="passive" />
      <node ref="D1001" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D101" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D1104" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D1106" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D1107" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D1108" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D2" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D201" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D3" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D301" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D401" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D501" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D601" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D701" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D801" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D901" pin="2" pinfunction="A" pintype="passive" />
      <node ref="J1101" pin="3" pinfunction="Pin_3" pintype="passive" />
      <node ref="J2" pin="2" pintype="passive" />
      <node ref="J2" pin="3" pintype="passive" />
      <node ref="Q1001" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q101" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q201" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q301" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q401" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q501" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q601" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q701" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q801" pin="2" pinfunction="S" pintype="passive" />
      <node ref="Q901" pin="2" pinfunction="S" pintype="passive" />
      <node ref="R1003" pin="2" pintype="passive" />
      <node ref="R103" pin="2" pintype="passive" />
      <node ref="R2" pin="1" pintype="passive" />
      <node ref="R203" pin="2" pintype="passive" />
      <node ref="R303" pin="2" pintype="passive" />
      <node ref="R403" pin="2" pintype="passive" />
      <node ref="R503" pin="2" pintype="passive" />
      <node ref="R603" pin="2" pintype="passive" />
      <node ref="R703" pin="2" pintype="passive" />
      <node ref="R803" pin="2" pintype="passive" />
      <node ref="R903" pin="2" pintype="passive" />
      <node ref="U1101" pin="3" pintype="passive" />
    </net>
    <net code="59" name="GND" class="Default">
      <node ref="BT1" pin="2" pinfunction="-" pintype="passive" />
      <node ref="C101" pin="2" pintype="passive" />
      <node ref="C1102" pin="2" pintype="passive" />
      <node ref="C2" pin="2" pintype="passive" />
      <node ref="C201" pin="2" pintype="passive" />
      <node ref="C3" pin="2" pintype="passive" />
      <node ref="C301" pin="2" pintype="passive" />
      <node ref="C4" pin="2" pintype="passive" />
      <node ref="C401" pin="2" pintype="passive" />
      <node ref="C5" pin="2" pintype="passive" />
      <node ref="C501" pin="2" pintype="passive" />
      <node ref="C601" pin="2" pintype="passive" />
      <node ref="C701" pin="2" pintype="passive" />
      <node ref="C801" pin="2" pintype="passive" />
      <node ref="D103" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D1101" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D203" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D303" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D403" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D5" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D503" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D603" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D703" pin="2" pinfunction="A" pintype="passive" />
      <node ref="D803" pin="2" pinfunction="A" pintype="passive" />
      <node ref="J1" pin="14" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="20" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="25" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="30" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="34" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="39" pinfunction="GND" pintype="passive" />
      <node ref="J1" pin="6" pinfunction="GND" pintype="power_out" />
      <node ref="J1" pin="9" pinfunction="GND" pintype="passive" />
      <node ref="J101" pin="2" pintype="passive" />
      <node ref="J201" pin="2" pintype="passive" />
      <node ref="J3" pin="2" pinfunction="Pin_2" pintype="passive" />
      <node ref="J301" pin="2" pintype="passive" />
      <node ref="J4" pin="2" pinfunction="Pin_2" pintype="passive" />
      <node ref="J401" pin="2" pintype="passive" />
      <node ref="J501" pin="2" pintype="passive" />
      <node ref="J601" pin="2" pintype="passive" />
      <node ref="J701" pin="2" pintype="passive" />
      <node ref="J801" pin="2" pintype="passive" />
      <node ref="Q1101" pin="2" pinfunction="S" pintype="passive" />
      <node ref="R1102" pin="2" pintype="passive" />
      <node ref="R2" pin="2" pintype="passive" />
      <node ref="SW1" pin="2" pinfunction="2" pintype="passive" />
      <node ref="U1" pin="5" pinfunction="GND" pintype="power_in" />
      <node ref="U1001" pin="2" pintype="passive" />
      <node ref="U101" pin="2" pintype="passive" />
      <node ref="U1102" pin="3" pintype="passive" />
      <node ref="U2" pin="1" pinfunction="A0" pintype="input" />
      <node ref="U2" pin="2" pinfunction="A1" pintype="input" />
      <node ref="U2" pin="3" pinfunction="A2" pintype="input" />
      <node ref="U2" pin="4" pinfunction="GND" pintype="power_in" />
      <node ref="U201" pin="2" pintype="passive" />
      <node ref="U301" pin="2" pintype="passive" />
      <node ref="U401" pin="2" pintype="passive" />
      <node ref="U501" pin="2" pintype="passive" />
      <node ref="U601" pin="2" pintype="passive" />
      <node ref="U701" pin="2" pintype="passive" />
      <node ref="U801" pin="2" pintype="passive" />
      <node ref="U901" pin="2" pintype="passive" />
    </net>
    <net code="60" name="Net-(BT1-+)" class="Default">
      <node ref="BT1" pin="1" pinfunction="+" pintype="passive" />
      <node ref="U1" pin="6" pinfunction="VBAT" pintype="power_in" />
    </net>
    <net code="61" name="Net-(C1101-Pad1)" class="Default">
      <node ref="C1101" pin="1" pintype="passive" />
      <node ref="R1101" pin="2" pintype="passive" />
    </net>
    <net code="62" name="Net-(D3-A)" class="Default">
      <node ref="D3" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R1" pin="2" pintype="passive" />
    </net>
    <net code="63" name="Net-(D4-A)" class="Default">
      <node ref="C3" pin="1" pintype="passive" />
      <node ref="D4" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R3" pin="2" pintype="passive" />
      <node ref="R4" pin="2" pintype="passive" />
    </net>
    <net code="64" name="Net-(D4-K)" class="Default">
      <node ref="D4" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R5" pin="1" pintype="passive" />
    </net>
    <net code="65" name="Net-(D5-K)" class="Default">
      <node ref="D5" pin="1" pinfunction="K" pintype="passive" />
      <node ref="J3" pin="1" pinfunction="Pin_1" pintype="passive" />
      <node ref="R5" pin="2" pintype="passive" />
      <node ref="SW1" pin="1" pinfunction="1" pintype="passive" />
    </net>
    <net code="66" name="Net-(D102-A)" class="Default">
      <node ref="C101" pin="1" pintype="passive" />
      <node ref="D102" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R106" pin="2" pintype="passive" />
      <node ref="R107" pin="2" pintype="passive" />
    </net>
    <net code="67" name="Net-(D102-K)" class="Default">
      <node ref="D102" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R108" pin="1" pintype="passive" />
    </net>
    <net code="68" name="Net-(D202-A)" class="Default">
      <node ref="C201" pin="1" pintype="passive" />
      <node ref="D202" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R206" pin="2" pintype="passive" />
      <node ref="R207" pin="2" pintype="passive" />
    </net>
    <net code="69" name="Net-(D202-K)" class="Default">
      <node ref="D202" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R208" pin="1" pintype="passive" />
    </net>
    <net code="70" name="Net-(D302-A)" class="Default">
      <node ref="C301" pin="1" pintype="passive" />
      <node ref="D302" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R306" pin="2" pintype="passive" />
      <node ref="R307" pin="2" pintype="passive" />
    </net>
    <net code="71" name="Net-(D302-K)" class="Default">
      <node ref="D302" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R308" pin="1" pintype="passive" />
    </net>
    <net code="72" name="Net-(D402-A)" class="Default">
      <node ref="C401" pin="1" pintype="passive" />
      <node ref="D402" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R406" pin="2" pintype="passive" />
      <node ref="R407" pin="2" pintype="passive" />
    </net>
    <net code="73" name="Net-(D402-K)" class="Default">
      <node ref="D402" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R408" pin="1" pintype="passive" />
    </net>
    <net code="74" name="Net-(D502-A)" class="Default">
      <node ref="C501" pin="1" pintype="passive" />
      <node ref="D502" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R506" pin="2" pintype="passive" />
      <node ref="R507" pin="2" pintype="passive" />
    </net>
    <net code="75" name="Net-(D502-K)" class="Default">
      <node ref="D502" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R508" pin="1" pintype="passive" />
    </net>
    <net code="76" name="Net-(D602-A)" class="Default">
      <node ref="C601" pin="1" pintype="passive" />
      <node ref="D602" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R606" pin="2" pintype="passive" />
      <node ref="R607" pin="2" pintype="passive" />
    </net>
    <net code="77" name="Net-(D602-K)" class="Default">
      <node ref="D602" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R608" pin="1" pintype="passive" />
    </net>
    <net code="78" name="Net-(D702-A)" class="Default">
      <node ref="C701" pin="1" pintype="passive" />
      <node ref="D702" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R706" pin="2" pintype="passive" />
      <node ref="R707" pin="2" pintype="passive" />
    </net>
    <net code="79" name="Net-(D702-K)" class="Default">
      <node ref="D702" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R708" pin="1" pintype="passive" />
    </net>
    <net code="80" name="Net-(D802-A)" class="Default">
      <node ref="C801" pin="1" pintype="passive" />
      <node ref="D802" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R806" pin="2" pintype="passive" />
      <node ref="R807" pin="2" pintype="passive" />
    </net>
    <net code="81" name="Net-(D802-K)" class="Default">
      <node ref="D802" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R808" pin="1" pintype="passive" />
    </net>
    <net code="82" name="Net-(D1101-K)" class="Default">
      <node ref="C1101" pin="2" pintype="passive" />
      <node ref="D1101" pin="1" pinfunction="K" pintype="passive" />
      <node ref="D1102" pin="2" pinfunction="A" pintype="passive" />
    </net>
    <net code="83" name="Net-(D1102-K)" class="Default">
      <node ref="C1102" pin="1" pintype="passive" />
      <node ref="D1102" pin="1" pinfunction="K" pintype="passive" />
      <node ref="Q1101" pin="1" pinfunction="G" pintype="input" />
      <node ref="R1102" pin="1" pintype="passive" />
    </net>
    <net code="84" name="Net-(D1103-A)" class="Default">
      <node ref="D1103" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R1108" pin="1" pintype="passive" />
    </net>
    <net code="85" name="Net-(D1104-K)" class="Default">
      <node ref="D1104" pin="1" pinfunction="K" pintype="passive" />
      <node ref="R1108" pin="2" pintype="passive" />
      <node ref="U1102" pin="1" pintype="passive" />
    </net>
    <net code="86" name="Net-(D1105-A)" class="Default">
      <node ref="D1105" pin="2" pinfunction="A" pintype="passive" />
      <node ref="U1102" pin="2" pintype="passive" />
    </net>
    <net code="87" name="Net-(D1108-A)" class="Default">
      <node ref="D1108" pin="2" pinfunction="A" pintype="passive" />
      <node ref="R1109" pin="2" pintype="passive" />
    </net>
    <net code="88" name="Net-(J4-Pin_1)" class="Default">
      <node ref="J4" pin="1" pinfunction="Pin_1" pintype="passive" />
      <node ref="R8" pin="2" pintype="passive" />
      <node ref="U2" pin="7" pinfunction="WP" pintype="input" />
    </net>
    <net code="89" name="Net-(Q101-G)" class="Default">
      <node ref="Q101" pin="1" pinfunction="G" pintype="input" />
      <node ref="R103" pin="1" pintype="passive" />
      <node ref="U101" pin="3" pintype="passive" />
    </net>
    <net code="90" name="Net-(Q201-G)" class="Default">
      <node ref="Q201" pin="1" pinfunction="G" pintype="input" />
      <node ref="R203" pin="1" pintype="passive" />
      <node ref="U201" pin="3" pintype="passive" />
    </net>
    <net code="91" name="Net-(Q301-G)" class="Default">
      <node ref="Q301" pin="1" pinfunction="G" pintype="input" />
      <node ref="R303" pin="1" pintype="passive" />
      <node ref="U301" pin="3" pintype="passive" />
    </net>
    <net code="92" name="Net-(Q401-G)" class="Default">
      <node ref="Q401" pin="1" pinfunction="G" pintype="input" />
      <node ref="R403" pin="1" pintype="passive" />
      <node ref="U401" pin="3" pintype="passive" />
    </net>
    <net code="93" name="Net-(Q501-G)" class="Default">
      <node ref="Q501" pin="1" pinfunction="G" pintype="input" />
      <node ref="R503" pin="1" pintype="passive" />
      <node ref="U501" pin="3" pintype="passive" />
    </net>
    <net code="94" name="Net-(Q601-G)" class="Default">
      <node ref="Q601" pin="1" pinfunction="G" pintype="input" />
      <node ref="R603" pin="1" pintype="passive" />
      <node ref="U601" pin="3" pintype="passive" />
    </net>
    <net code="95" name="Net-(Q701-G)" class="Default">
      <node ref="Q701" pin="1" pinfunction="G" pintype="input" />
      <node ref="R703" pin="1" pintype="passive" />
      <node ref="U701" pin="3" pintype="passive" />
    </net>
    <net code="96" name="Net-(Q801-G)" class="Default">
      <node ref="Q801" pin="1" pinfunction="G" pintype="input" />
      <node ref="R803" pin="1" pintype="passive" />
      <node ref="U801" pin="3" pintype="passive" />
    </net>
    <net code="97" name="Net-(Q901-G)" class="Default">
      <node ref="Q901" pin="1" pinfunction="G" pintype="input" />
      <node ref="R903" pin="1" pintype="passive" />
      <node ref="U901" pin="3" pintype="passive" />
    </net>
    <net code="98" name="Net-(Q1001-G)" class="Default">
      <node ref="Q1001" pin="1" pinfunction="G" pintype="input" />
      <node ref="R1003" pin="1" pintype="passive" />
      <node ref="U1001" pin="3" pintype="passive" />
    </net>
    <net code="99" name="Net-(Q1101-D)" class="Default">
      <node ref="Q1101" pin="3" pinfunction="D" pintype="passive" />
      <node ref="U1101" pin="2" pintype="passive" />
    </net>
    <net code="100" name="Net-(Q1102-G)" class="Default">
      <node ref="Q1102" pin="1" pinfunction="G" pintype="input" />
      <node ref="R1104" pin="1" pintype="passive" />
      <node ref="R1105" pin="2" pintype="passive" />
    </net>
    <net code="101" name="Net-(R101-Pad2)" class="Default">
      <node ref="R101" pin="2" pintype="passive" />
      <node ref="U101" pin="1" pintype="passive" />
    </net>
    <net code="102" name="Net-(R102-Pad2)" class="Default">
      <node ref="R102" pin="2" pintype="passive" />
      <node ref="U101" pin="4" pintype="passive" />
    </net>
    <net code="103" name="Net-(R201-Pad2)" class="Default">
      <node ref="R201" pin="2" pintype="passive" />
      <node ref="U201" pin="1" pintype="passive" />
    </net>
    <net code="104" name="Net-(R202-Pad2)" class="Default">
      <node ref="R202" pin="2" pintype="passive" />
      <node ref="U201" pin="4" pintype="passive" />
    </net>
    <net code="105" name="Net-(R301-Pad2)" class="Default">
      <node ref="R301" pin="2" pintype="passive" />
      <node ref="U301" pin="1" pintype="passive" />
    </net>
    <net code="106" name="Net-(R302-Pad2)" class="Default">
      <node ref="R302" pin="2" pintype="passive" />
      <node ref="U301" pin="4" pintype="passive" />
    </net>
    <net code="107" name="Net-(R401-Pad2)" class="Default">
      <node ref="R401" pin="2" pintype="passive" />
      <node ref="U401" pin="1" pintype="passive" />
    </net>
    <net code="108" name="Net-(R402-Pad2)" class="Default">
      <node ref="R402" pin="2" pintype="passive" />
      <node ref="U401" pin="4" pintype="passive" />
    </net>
    <net code="109" name="Net-(R501-Pad2)" class="Default">
      <node ref="R501" pin="2" pintype="passive" />
      <node ref="U501" pin="1" pintype="passive" />
    </net>
    <net code="110" name="Net-(R502-Pad2)" class="Default">
      <node ref="R502" pin="2" pintype="passive" />
      <node ref="U501" pin="4" pintype="passive" />
    </net>
    <net code="111" name="Net-(R601-Pad2)" class="Default">
      <node ref="R601" pin="2" pintype="passive" />
      <node ref="U601" pin="1" pintype="passive" />
    </net>
    <net code="112" name="Net-(R602-Pad2)" class="Default">
      <node ref="R602" pin="2" pintype="passive" />
      <node ref="U601" pin="4" pintype="passive" />
    </net>
    <net code="113" name="Net-(R701-Pad2)" class="Default">
      <node ref="R701" pin="2" pintype="passive" />
      <node ref="U701" pin="1" pintype="passive" />
    </net>
    <net code="114" name="Net-(R702-Pad2)" class="Default">
      <node ref="R702" pin="2" pintype="passive" />
      <node ref="U701" pin="4" pintype="passive" />
    </net>
    <net code="115" name="Net-(R801-Pad2)" class="Default">
      <node ref="R801" pin="2" pintype="passive" />
      <node ref="U801" pin="1" pintype="passive" />
    </net>
    <net code="116" name="Net-(R802-Pad2)" class="Default">
      <node ref="R802" pin="2" pintype="passive" />
      <node ref="U801" pin="4" pintype="passive" />
    </net>
    <net code="117" name="Net-(R901-Pad2)" class="Default">
      <node ref="R901" pin="2" pintype="passive" />
      <node ref="U901" pin="1" pintype="passive" />
    </net>
    <net code="118" name="Net-(R902-Pad2)" class="Default">
      <node ref="R902" pin="2" pintype="passive" />
      <node ref="U901" pin="4" pintype="passive" />
    </net>
    <net code="119" name="Net-(R1001-Pad2)" class="Default">
      <node ref="R1001" pin="2" pintype="passive" />
      <node ref="U1001" pin="1" pintype="passive" />
    </net>
    <net code="120" name="Net-(R1002-Pad2)" class="Default">
      <node ref="R1002" pin="2" pintype="passive" />
      <node ref="U1001" pin="4" pintype="passive" />
    </net>
    <net code="121" name="Net-(R1103-Pad2)" class="Default">
      <node ref="R1103" pin="2" pintype="passive" />
      <node ref="U1101" pin="1" pintype="passive" />
    </net>
    <net code="122" name="Net-(R1104-Pad2)" class="Default">
      <node ref="R1104" pin="2" pintype="passive" />
      <node ref="U1101" pin="4" pintype="passive" />
    </net>
    <net code="123" name="Net-(R1106-Pad2)" class="Default">
      <node ref="R1106" pin="2" pintype="passive" />
      <node ref="R1107" pin="2" pintype="passive" />
      <node ref="U1102" pin="4" pintype="passive" />
    </net>
    <net code="124" name="unconnected-(J1-5V-Pad2)" class="Default">
      <node ref="J1" pin="2" pinfunction="5V" pintype="power_out+no_connect" />
      <node ref="J1" pin="4" pinfunction="5V" pintype="passive+no_connect" />
    </net>
    <net code="125" name="unconnected-(J1-GPIO14/UART_TXD-Pad8)" class="Default">
      <node ref="J1" pin="8" pinfunction="GPIO14/UART_TXD" pintype="bidirectional+no_connect" />
    </net>
    <net code="126" name="unconnected-(J1-GPIO15/UART_RXD-Pad10)" class="Default">
      <node ref="J1" pin="10" pinfunction="GPIO15/UART_RXD" pintype="bidirectional+no_connect" />
    </net>
    <net code="127" name="unconnected-(J1-~{CE0}_SPI0/GPIO08-Pad24)" class="Default">
      <node ref="J1" pin="24" pinfunction="~{CE0}_SPI0/GPIO08" pintype="bidirectional+no_connect" />
    </net>
    <net code="128" name="unconnected-(J101-Pad3)" class="Default">
      <node ref="J101" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="129" name="unconnected-(J101-Pad6)" class="Default">
      <node ref="J101" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="130" name="unconnected-(J201-Pad3)" class="Default">
      <node ref="J201" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="131" name="unconnected-(J201-Pad6)" class="Default">
      <node ref="J201" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="132" name="unconnected-(J301-Pad3)" class="Default">
      <node ref="J301" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="133" name="unconnected-(J301-Pad6)" class="Default">
      <node ref="J301" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="134" name="unconnected-(J401-Pad3)" class="Default">
      <node ref="J401" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="135" name="unconnected-(J401-Pad6)" class="Default">
      <node ref="J401" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="136" name="unconnected-(J501-Pad3)" class="Default">
      <node ref="J501" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="137" name="unconnected-(J501-Pad6)" class="Default">
      <node ref="J501" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="138" name="unconnected-(J601-Pad3)" class="Default">
      <node ref="J601" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="139" name="unconnected-(J601-Pad6)" class="Default">
      <node ref="J601" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="140" name="unconnected-(J701-Pad3)" class="Default">
      <node ref="J701" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="141" name="unconnected-(J701-Pad6)" class="Default">
      <node ref="J701" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="142" name="unconnected-(J801-Pad3)" class="Default">
      <node ref="J801" pin="3" pintype="passive+no_connect" />
    </net>
    <net code="143" name="unconnected-(J801-Pad6)" class="Default">
      <node ref="J801" pin="6" pintype="passive+no_connect" />
    </net>
    <net code="144" name="unconnected-(U1-32KHZ-Pad1)" class="Default">
      <node ref="U1" pin="1" pinfunction="32KHZ" pintype="open_collector+no_connect" />
    </net>
    <net code="145" name="unconnected-(U1-~{INT}/SQW-Pad3)" class="Default">
      <node ref="U1" pin="3" pinfunction="~{INT}/SQW" pintype="open_collector+no_connect" />
    </net>
    <net code="146" name="unconnected-(U1-~{RST}-Pad4)" class="Default">
      <node ref="U1" pin="4" pinfunction="~{RST}" pintype="bidirectional+no_connect" />
    </net>
  </nets>
</export>