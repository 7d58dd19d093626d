<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tetris</groupId>
    <artifactId>tetris-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tetris-core</artifactId>
  <description>An immutable, dependency-free Tetris engine.</description>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>no-dependencies</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>tetris-core takes no dependency outside test scope.</message>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>*:*:*:*:test</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing: mvn -pl tetris-core -Pmutation test-compile, then see target/pit-reports. -->
    <profile>
      <id>mutation</id>
      <properties>
        <!-- Classes to mutate; override it to look at a few. -->
        <targetClasses>tetris.core.board.*,tetris.core.rules.*,~tetris\.core\.[A-Z].*,tetris.core.search.Placing,tetris.core.search.LockScoring,tetris.core.search.Position,tetris.core.search.rotation.Rotating,tetris.core.search.bitboard.Spins</targetClasses>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <targetTests>tetris.core.*Test</targetTests>
              <!-- Slow, and not about these classes. -->
              <excludedTestClasses>*.bot.*,*.ArchitectureTest,*.ManualTest,*.SoakTest,*.LeafCounterTest,*.Fumen*</excludedTestClasses>
              <!-- A timeout counts as a kill, so a busy machine must not cause one. -->
              <timeoutConstant>8000</timeoutConstant>
              <jvmArgs>-Xmx512m,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
              <outputFormats>HTML,XML</outputFormats>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
