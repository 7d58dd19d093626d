@echo off
rem The desktop game.
setlocal
call "%~dp0launch.cmd" tetris-fx tetris.fx.CdsTraining
if errorlevel 1 exit /b 1
"%java%" %options% %TETRIS_JAVA_OPTIONS% -jar "%app%\app.jar" %*
exit /b %errorlevel%
