<?xml version="1.0" encoding="UTF-8"?>
<kmodule xmlns="http://www.drools.org/xsd/kmodule">
  <configuration>
    <property key="drools.propertySpecific" value="DISABLED"/>
  </configuration>
  <kbase name="manarete">
    <ksession name="manarete"/>
    <ksession name="manarete-stateless" type="stateless"/>
  </kbase>
</kmodule>
