<kmodule xmlns="http://www.drools.org/xsd/kmodule">
  <configuration>
    <property key="drools.propertySpecific" value="DISABLED"/>
  </configuration>
  <kbase name="house" includes="manarete">
    <ksession name="house"/>
  </kbase>
</kmodule>
