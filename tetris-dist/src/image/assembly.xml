<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>${os.detected.classifier}</id>
  <baseDirectory>tetris-${project.version}-${os.detected.classifier}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${work}/${image.folder}</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
    <!-- The terminal game starts by a script. On Linux, jpackage's launcher first waits for dpkg and rpm. -->
    <fileSet>
      <directory>src/image/${image.scripts}</directory>
      <outputDirectory>.</outputDirectory>
      <filtered>true</filtered>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.outputDirectory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>legal/**</include>
        <include>share/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/image/legal</directory>
      <outputDirectory>legal</outputDirectory>
      <filtered>true</filtered>
    </fileSet>
  </fileSets>
</assembly>
