@echo off
rem The terminal game and the command line.
setlocal
call "%~dp0launch.cmd" tetris-cli tetris.cli.CdsTraining
if errorlevel 1 exit /b 1
"%java%" %options% %TETRIS_JAVA_OPTIONS% -jar "%app%\app.jar" %*
exit /b %errorlevel%
