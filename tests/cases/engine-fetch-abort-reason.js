const control = new AbortController();
fetch('data:,text', { signal: control.signal }).catch((error) => console.log(error.name ?? error));
control.abort('my reason');
