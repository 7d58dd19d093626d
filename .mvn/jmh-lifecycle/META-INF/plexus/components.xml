<!-- Gives Maven a "jmh" phase, so that "mvn -pl tetris-bench jmh" needs nothing installed first. -->
<component-set>
  <components>
    <!-- Must come first: Sisu aliases the first use of the Lifecycle class to the default lifecycle. -->
    <component>
      <role>java.lang.Object</role>
      <role-hint>jmh-placeholder</role-hint>
      <implementation>org.apache.maven.lifecycle.Lifecycle</implementation>
    </component>
    <component>
      <role>org.apache.maven.lifecycle.Lifecycle</role>
      <role-hint>jmh</role-hint>
      <implementation>org.apache.maven.lifecycle.Lifecycle</implementation>
      <configuration>
        <id>jmh</id>
        <phases>
          <phase>jmh-compile</phase>
          <phase>jmh</phase>
        </phases>
      </configuration>
    </component>
  </components>
</component-set>
