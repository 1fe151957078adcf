<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.adit.Adit</id>
  <name>Adit</name>
  <summary>Mine on your GPU and watch it work</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Adit mines Qubitcoin, Blocknet and SHA-256d coins on NVIDIA GPUs and on the CPU, with live charts of
      hashrate and memory. It takes no fee and sends no telemetry.
    </p>
    <p>Its built-in Practice pool needs no wallet, and earns nothing.</p>
  </description>
  <launchable type="desktop-id">adit.desktop</launchable>
  <provides>
    <binary>adit</binary>
    <binary>adit-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
