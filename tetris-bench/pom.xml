<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tetris</groupId>
    <artifactId>tetris-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tetris-bench</artifactId>
  <description>JMH benchmarks. Run them with: mvn -pl tetris-bench jmh</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <!-- JMH's command line. Replace it with, say, -Djmh.args="StepBench -prof gc". -->
    <jmh.args>-prof gc -foe true</jmh.args>
    <jmh.main>org.openjdk.jmh.Main</jmh.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tetris</groupId>
      <artifactId>tetris-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../examples</directory>
        <includes>
          <include>research.properties</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Makes the bytes that code allocates the same whether or not it has been compiled, on any machine. -->
          <argLine>-XX:-DoEscapeAnalysis -Xmx512m</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>jmh</id>
            <phase>jmh</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${session.executionRootDirectory}</workingDirectory>
              <commandlineArgs>-cp %classpath ${jmh.main} ${jmh.args}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
