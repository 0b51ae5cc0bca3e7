<?xml version="1.0" encoding="UTF-8"?>
<!-- No title bars and no bindings, so that every event reaches the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <keepBorder>no</keepBorder>
    <animateIconify>no</animateIconify>
  </theme>
  <keyboard />
  <mouse />
  <applications>
    <application title="*">
      <decor>no</decor>
      <position force="yes"><x>100</x><y>100</y></position>
    </application>
    <application title="drag">
      <position force="yes"><x>1050</x><y>100</y></position>
    </application>
  </applications>
</openbox_config>
