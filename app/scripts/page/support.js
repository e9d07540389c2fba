// Tells a browser that is too old so. It is written in the JavaScript that even those understand.
if (!(window.WebAssembly && window.HTMLDialogElement && window.CSS && CSS.supports("scale", "1"))) {
  var tooOld = document.getElementById("too-old");
  if (tooOld) tooOld.hidden = false;
}
