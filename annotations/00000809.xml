<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sizi dünyanın en az sevilen hayvanlarından biriyle tanıştırmak istiyorum</Text><BeginOffset>31</BeginOffset><EndOffset>103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derisi kaygan ve yüzünde hep küskün bir ifade var</Text><BeginOffset>105</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>119</BeginOffset><EndOffset>121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Derisi kaygan</Text><BeginOffset>105</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünde hep küskün bir ifade var</Text><BeginOffset>122</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Derisi kaygan ve yüzünde hep küskün bir ifade var</Text><BeginOffset>105</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse onun oyuncağını yapmıyor veya resmini bir tişörte basmıyor</Text><BeginOffset>156</BeginOffset><EndOffset>220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>187</BeginOffset><EndOffset>191</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse onun oyuncağını yapmıyor</Text><BeginOffset>156</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resmini bir tişörte basmıyor</Text><BeginOffset>192</BeginOffset><EndOffset>220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>226</BeginOffset><EndOffset>228</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse onun oyuncağını yapmıyor veya resmini bir tişörte basmıyor</Text><BeginOffset>156</BeginOffset><EndOffset>220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>222</BeginOffset><EndOffset>225</EndOffset></Span><Span><Text>ondan tiksinirdim, dedemle nehir kıyısında balık tutarken</Text><BeginOffset>229</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tutarken</Text><BeginOffset>278</BeginOffset><EndOffset>286</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de ondan tiksinirdim</Text><BeginOffset>222</BeginOffset><EndOffset>246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedemle nehir kıyısında balık tutarken</Text><BeginOffset>248</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>288</BeginOffset><EndOffset>291</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de ondan tiksinirdim, dedemle nehir kıyısında balık tutarken</Text><BeginOffset>222</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzdeki on dakikada fikrinizi değiştirebilirim, eğer bana bir şans verirseniz</Text><BeginOffset>292</BeginOffset><EndOffset>372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>362</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama önümüzdeki on dakikada fikrinizi değiştirebilirim</Text><BeginOffset>288</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer bana bir şans verirseniz</Text><BeginOffset>343</BeginOffset><EndOffset>372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama önümüzdeki on dakikada fikrinizi değiştirebilirim, eğer bana bir şans verirseniz</Text><BeginOffset>288</BeginOffset><EndOffset>372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir yılan balığı yavrusu ve serçe parmağım kadar</Text><BeginOffset>374</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>402</BeginOffset><EndOffset>404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir yılan balığı yavrusu</Text><BeginOffset>374</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>serçe parmağım kadar</Text><BeginOffset>405</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu bir yılan balığı yavrusu ve serçe parmağım kadar</Text><BeginOffset>374</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vücudu tamamen saydam ve kalbinin attığını dışarıdan görebiliyorsunuz</Text><BeginOffset>427</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>449</BeginOffset><EndOffset>451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vücudu tamamen saydam</Text><BeginOffset>427</BeginOffset><EndOffset>448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalbinin attığını dışarıdan görebiliyorsunuz</Text><BeginOffset>452</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Vücudu tamamen saydam ve kalbinin attığını dışarıdan görebiliyorsunuz</Text><BeginOffset>427</BeginOffset><EndOffset>496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu minik ve narin yaratık okyanusun öbür ucunda doğdu</Text><BeginOffset>498</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bu minik ve narin yaratık okyanusun öbür ucunda doğdu</Text><BeginOffset>498</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık iki yıl boyunca akıntılarla sürüklendi, bizim nehrimizin ağzına ulaşmak için</Text><BeginOffset>553</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>634</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaklaşık iki yıl boyunca akıntılarla sürüklendi</Text><BeginOffset>553</BeginOffset><EndOffset>600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim nehrimizin ağzına ulaşmak</Text><BeginOffset>602</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık iki yıl boyunca akıntılarla sürüklendi, bizim nehrimizin ağzına ulaşmak için</Text><BeginOffset>553</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi yapması gereken, akıntıya karşı yüzmek ve kendine sakin bir göl bulmak</Text><BeginOffset>640</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>685</BeginOffset><EndOffset>687</EndOffset></Span></Conn>
    <Arg1><Span><Text>akıntıya karşı yüzmek</Text><BeginOffset>663</BeginOffset><EndOffset>684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendine sakin bir göl bulmak</Text><BeginOffset>688</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şimdi yapması gereken, akıntıya karşı yüzmek ve kendine sakin bir göl bulmak</Text><BeginOffset>640</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada on beş yıl kalıp büyüyecek</Text><BeginOffset>718</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalıp</Text><BeginOffset>735</BeginOffset><EndOffset>740</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyüyecek</Text><BeginOffset>741</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada on beş yıl kalıp</Text><BeginOffset>718</BeginOffset><EndOffset>740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>752</BeginOffset><EndOffset>757</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada on beş yıl kalıp büyüyecek</Text><BeginOffset>718</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sonbahar gecesi aynı yolu geri dönecek, yağmurlar başlayınca</Text><BeginOffset>758</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>812</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir sonbahar gecesi aynı yolu geri dönecek</Text><BeginOffset>752</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmurlar başlayınca</Text><BeginOffset>802</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir sonbahar gecesi aynı yolu geri dönecek, yağmurlar başlayınca</Text><BeginOffset>752</BeginOffset><EndOffset>822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hayal edebileceğinizden çok daha zorlu bir yolculuk ve sonunu bugüne dek hiçbir insan görmedi</Text><BeginOffset>824</BeginOffset><EndOffset>921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>880</BeginOffset><EndOffset>882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, hayal edebileceğinizden çok daha zorlu bir yolculuk</Text><BeginOffset>824</BeginOffset><EndOffset>879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunu bugüne dek hiçbir insan görmedi</Text><BeginOffset>883</BeginOffset><EndOffset>921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>923</BeginOffset><EndOffset>932</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi yapması gereken, akıntıya karşı yüzmek ve kendine sakin bir göl bulmak. Orada on beş yıl kalıp büyüyecek. Sonra bir sonbahar gecesi aynı yolu geri dönecek, yağmurlar başlayınca. Bu, hayal edebileceğinizden çok daha zorlu bir yolculuk ve sonunu bugüne dek hiçbir insan görmedi</Text><BeginOffset>640</BeginOffset><EndOffset>921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavrumuz daha üçüncü kilometrede bir duvara çarpıyor</Text><BeginOffset>933</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ne var ki yavrumuz daha üçüncü kilometrede bir duvara çarpıyor</Text><BeginOffset>923</BeginOffset><EndOffset>985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvar iki metre yüksekliğinde ve çoktan kapanmış bir değirmene ait</Text><BeginOffset>987</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1017</BeginOffset><EndOffset>1019</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duvar iki metre yüksekliğinde</Text><BeginOffset>987</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoktan kapanmış bir değirmene ait</Text><BeginOffset>1020</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Duvar iki metre yüksekliğinde ve çoktan kapanmış bir değirmene ait</Text><BeginOffset>987</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğiniz üzere, somonlar böyle engellerin üstünden atlar</Text><BeginOffset>1055</BeginOffset><EndOffset>1113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1128</BeginOffset><EndOffset>1131</EndOffset></Span></Conn>
    <Arg1><Span><Text>somonlar böyle engellerin üstünden atlar</Text><BeginOffset>1073</BeginOffset><EndOffset>1113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yılan balığı</Text><BeginOffset>1115</BeginOffset><EndOffset>1127</EndOffset></Span><Span><Text>zıplayamaz</Text><BeginOffset>1132</BeginOffset><EndOffset>1142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yılan balığı ise zıplayamaz</Text><BeginOffset>1115</BeginOffset><EndOffset>1142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlercesi duvarın dibinde birikip bekliyor ve martılara yem oluyor</Text><BeginOffset>1144</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>birikip</Text><BeginOffset>1171</BeginOffset><EndOffset>1178</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekliyor</Text><BeginOffset>1179</BeginOffset><EndOffset>1187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarın dibinde birikip</Text><BeginOffset>1155</BeginOffset><EndOffset>1178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1188</BeginOffset><EndOffset>1190</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binlercesi duvarın dibinde birikip bekliyor</Text><BeginOffset>1144</BeginOffset><EndOffset>1187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>martılara yem oluyor</Text><BeginOffset>1191</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Binlercesi duvarın dibinde birikip bekliyor ve martılara yem oluyor</Text><BeginOffset>1144</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmî kayıtlara göre bizim havzamızda bunun gibi kırk engel vardı</Text><BeginOffset>1213</BeginOffset><EndOffset>1278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Resmî kayıtlara göre bizim havzamızda bunun gibi kırk engel vardı</Text><BeginOffset>1213</BeginOffset><EndOffset>1278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bir yaz boyunca yürüyüp saydık ve üç yüz on iki tane bulduk</Text><BeginOffset>1280</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yürüyüp</Text><BeginOffset>1300</BeginOffset><EndOffset>1307</EndOffset></Span></Conn>
    <Arg1><Span><Text>saydık</Text><BeginOffset>1308</BeginOffset><EndOffset>1314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yaz boyunca yürüyüp</Text><BeginOffset>1284</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1315</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir yaz boyunca yürüyüp saydık</Text><BeginOffset>1280</BeginOffset><EndOffset>1314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz on iki tane bulduk</Text><BeginOffset>1318</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve üç yüz on iki tane bulduk</Text><BeginOffset>1315</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu sahipsiz ve hiçbir işe yaramıyor</Text><BeginOffset>1345</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1359</BeginOffset><EndOffset>1361</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu sahipsiz</Text><BeginOffset>1345</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir işe yaramıyor</Text><BeginOffset>1362</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğu sahipsiz ve hiçbir işe yaramıyor</Text><BeginOffset>1345</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mühendisler bize beton bir geçit önerdi</Text><BeginOffset>1384</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mühendisler bize beton bir geçit önerdi</Text><BeginOffset>1384</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Proje çok şık ama tek bir tanesi on yıllık bütçemizi yutuyor</Text><BeginOffset>1425</BeginOffset><EndOffset>1485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1439</BeginOffset><EndOffset>1442</EndOffset></Span></Conn>
    <Arg1><Span><Text>Proje çok şık</Text><BeginOffset>1425</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir tanesi on yıllık bütçemizi yutuyor</Text><BeginOffset>1443</BeginOffset><EndOffset>1485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama tek bir tanesi on yıllık bütçemizi yutuyor</Text><BeginOffset>1439</BeginOffset><EndOffset>1485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam vazgeçmek üzereydik</Text><BeginOffset>1487</BeginOffset><EndOffset>1510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Derken</Text><BeginOffset>1512</BeginOffset><EndOffset>1518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tam vazgeçmek üzereydik</Text><BeginOffset>1487</BeginOffset><EndOffset>1510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir akşam, kıyıda oturan ve bizi günlerdir izleyen yaşlı bir balıkçı yanımıza geldi</Text><BeginOffset>1519</BeginOffset><EndOffset>1602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1544</BeginOffset><EndOffset>1546</EndOffset></Span></Conn>
    <Arg1><Span><Text>kıyıda oturan</Text><BeginOffset>1530</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizi günlerdir izleyen</Text><BeginOffset>1547</BeginOffset><EndOffset>1569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Derken bir akşam, kıyıda oturan ve bizi günlerdir izleyen yaşlı bir balıkçı yanımıza geldi</Text><BeginOffset>1512</BeginOffset><EndOffset>1602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fenerini al ve şu köşeye bak," dedi</Text><BeginOffset>1605</BeginOffset><EndOffset>1640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1617</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fenerini al</Text><BeginOffset>1605</BeginOffset><EndOffset>1616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu köşeye bak</Text><BeginOffset>1620</BeginOffset><EndOffset>1633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fenerini al ve şu köşeye bak," dedi</Text><BeginOffset>1605</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavrular duvardaki yosunlara tutunarak tırmanıyordu</Text><BeginOffset>1642</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>1671</BeginOffset><EndOffset>1680</EndOffset></Span></Conn>
    <Arg1><Span><Text>tırmanıyordu</Text><BeginOffset>1681</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvardaki yosunlara tutunarak</Text><BeginOffset>1651</BeginOffset><EndOffset>1680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yavrular duvardaki yosunlara tutunarak tırmanıyordu</Text><BeginOffset>1642</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, gözümüzün önündeki şey</Text><BeginOffset>1695</BeginOffset><EndOffset>1723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani, gözümüzün önündeki şey</Text><BeginOffset>1695</BeginOffset><EndOffset>1723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hayvanlar dik bir duvarı bile aşabiliyor, eğer yüzey ıslak ve pürüzlüyse</Text><BeginOffset>1725</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>pürüzlüyse</Text><BeginOffset>1790</BeginOffset><EndOffset>1800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hayvanlar dik bir duvarı bile aşabiliyor</Text><BeginOffset>1725</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer yüzey ıslak ve pürüzlüyse</Text><BeginOffset>1770</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bu hayvanlar dik bir duvarı bile aşabiliyor, eğer yüzey ıslak ve pürüzlüyse</Text><BeginOffset>1725</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün nalbura gidip bir yağmur oluğu, bir bahçe hortumu ve altı tane paspas aldık</Text><BeginOffset>1802</BeginOffset><EndOffset>1888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1821</BeginOffset><EndOffset>1826</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yağmur oluğu, bir bahçe hortumu ve altı tane paspas aldık</Text><BeginOffset>1827</BeginOffset><EndOffset>1888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün nalbura gidip</Text><BeginOffset>1802</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün nalbura gidip bir yağmur oluğu, bir bahçe hortumu ve altı tane paspas aldık</Text><BeginOffset>1802</BeginOffset><EndOffset>1888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paspasları kesip biçtik ve oluğun içine yapıştırdık</Text><BeginOffset>1890</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kesip</Text><BeginOffset>1901</BeginOffset><EndOffset>1906</EndOffset></Span></Conn>
    <Arg1><Span><Text>biçtik</Text><BeginOffset>1907</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paspasları kesip</Text><BeginOffset>1890</BeginOffset><EndOffset>1906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1914</BeginOffset><EndOffset>1916</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paspasları kesip biçtik</Text><BeginOffset>1890</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oluğun içine yapıştırdık</Text><BeginOffset>1917</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1951</BeginOffset><EndOffset>1953</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paspasları kesip biçtik ve oluğun içine yapıştırdık</Text><BeginOffset>1890</BeginOffset><EndOffset>1941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En üste</Text><BeginOffset>1943</BeginOffset><EndOffset>1950</EndOffset></Span><Span><Text>bir kova koyduk, çıkanları sayabilmek için</Text><BeginOffset>1954</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1992</BeginOffset><EndOffset>1996</EndOffset></Span></Conn>
    <Arg1><Span><Text>En üste de bir kova koyduk</Text><BeginOffset>1943</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkanları sayabilmek</Text><BeginOffset>1971</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En üste de bir kova koyduk, çıkanları sayabilmek için</Text><BeginOffset>1943</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortaya çıkan şey çirkin ve üzerinde hâlâ "Hoş geldiniz" yazıyor</Text><BeginOffset>1998</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2022</BeginOffset><EndOffset>2024</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortaya çıkan şey çirkin</Text><BeginOffset>1998</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerinde hâlâ "Hoş geldiniz" yazıyor</Text><BeginOffset>2025</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ortaya çıkan şey çirkin ve üzerinde hâlâ "Hoş geldiniz" yazıyor</Text><BeginOffset>1998</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekip arkadaşlarım sabah kovanın boş olacağından emindi</Text><BeginOffset>2063</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2123</BeginOffset><EndOffset>2125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekip arkadaşlarım sabah kovanın boş olacağından emindi</Text><BeginOffset>2063</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2119</BeginOffset><EndOffset>2122</EndOffset></Span><Span><Text>pek umutlu değildim</Text><BeginOffset>2126</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2147</BeginOffset><EndOffset>2150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekip arkadaşlarım sabah kovanın boş olacağından emindi. Ben de pek umutlu değildim</Text><BeginOffset>2063</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dizlerimin bağı çözüldü, kapağı kaldırdığımda</Text><BeginOffset>2151</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaldırdığımda</Text><BeginOffset>2183</BeginOffset><EndOffset>2196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama dizlerimin bağı çözüldü</Text><BeginOffset>2147</BeginOffset><EndOffset>2174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapağı kaldırdığımda</Text><BeginOffset>2176</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama dizlerimin bağı çözüldü, kapağı kaldırdığımda</Text><BeginOffset>2147</BeginOffset><EndOffset>2196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride dört bin yavru kaynaşıyordu</Text><BeginOffset>2198</BeginOffset><EndOffset>2233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>İçeride dört bin yavru kaynaşıyordu</Text><BeginOffset>2198</BeginOffset><EndOffset>2233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün havzada doksan merdiven var ve hepsine gönüllüler bakıyor</Text><BeginOffset>2235</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2269</BeginOffset><EndOffset>2271</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün havzada doksan merdiven var</Text><BeginOffset>2235</BeginOffset><EndOffset>2268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsine gönüllüler bakıyor</Text><BeginOffset>2272</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve hepsine gönüllüler bakıyor</Text><BeginOffset>2269</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında, emekliler başta olmak üzere her yaştan insan bulunuyor</Text><BeginOffset>2300</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aralarında, emekliler başta olmak üzere her yaştan insan bulunuyor</Text><BeginOffset>2300</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En çalışkanının adı Ines ve henüz on üç yaşında</Text><BeginOffset>2368</BeginOffset><EndOffset>2415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2393</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>En çalışkanının adı Ines</Text><BeginOffset>2368</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz on üç yaşında</Text><BeginOffset>2396</BeginOffset><EndOffset>2415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En çalışkanının adı Ines ve henüz on üç yaşında</Text><BeginOffset>2368</BeginOffset><EndOffset>2415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevleri sabahları kovayı boşaltmak ve sayıyı bize göndermek</Text><BeginOffset>2417</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2454</BeginOffset><EndOffset>2456</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabahları kovayı boşaltmak</Text><BeginOffset>2427</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sayıyı bize göndermek</Text><BeginOffset>2457</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Görevleri sabahları kovayı boşaltmak ve sayıyı bize göndermek</Text><BeginOffset>2417</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hortum tıkalıysa ve kendileri açamıyorlarsa, bizi arıyorlar</Text><BeginOffset>2480</BeginOffset><EndOffset>2544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>tıkalıysa</Text><BeginOffset>2492</BeginOffset><EndOffset>2501</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizi arıyorlar</Text><BeginOffset>2530</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hortum tıkalıysa</Text><BeginOffset>2480</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2502</BeginOffset><EndOffset>2504</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hortum tıkalıysa</Text><BeginOffset>2480</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendileri açamıyorlarsa</Text><BeginOffset>2505</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>açamıyorlarsa</Text><BeginOffset>2515</BeginOffset><EndOffset>2528</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizi arıyorlar</Text><BeginOffset>2530</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hortum tıkalıysa ve kendileri açamıyorlarsa</Text><BeginOffset>2480</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Görevleri sabahları kovayı boşaltmak ve sayıyı bize göndermek. Eğer hortum tıkalıysa ve kendileri açamıyorlarsa, bizi arıyorlar</Text><BeginOffset>2417</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir koruma projesi, aynı zamanda ülkenin en ayrıntılı takip ağı</Text><BeginOffset>2546</BeginOffset><EndOffset>2612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bu bir koruma projesi, aynı zamanda ülkenin en ayrıntılı takip ağı</Text><BeginOffset>2546</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar nehre başka türlü bakıyor, orada kendilerini bekleyen biri olduğu için</Text><BeginOffset>2614</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2689</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar nehre başka türlü bakıyor</Text><BeginOffset>2614</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada kendilerini bekleyen biri olduğu</Text><BeginOffset>2650</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İnsanlar nehre başka türlü bakıyor, orada kendilerini bekleyen biri olduğu için</Text><BeginOffset>2614</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl kaçak bir atık borusunu ilk onlar fark etti</Text><BeginOffset>2695</BeginOffset><EndOffset>2748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl kaçak bir atık borusunu ilk onlar fark etti</Text><BeginOffset>2695</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, şu büyük soru</Text><BeginOffset>2750</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zaman, şu büyük soru</Text><BeginOffset>2750</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yeterli mi</Text><BeginOffset>2774</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>2785</BeginOffset><EndOffset>2787</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayır, değil</Text><BeginOffset>2789</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yeterli mi</Text><BeginOffset>2774</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hayır, değil</Text><BeginOffset>2789</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tür hâlâ tehlikede ve kaçakçılık sürüyor</Text><BeginOffset>2803</BeginOffset><EndOffset>2843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2822</BeginOffset><EndOffset>2824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tür hâlâ tehlikede</Text><BeginOffset>2803</BeginOffset><EndOffset>2821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaçakçılık sürüyor</Text><BeginOffset>2825</BeginOffset><EndOffset>2843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tür hâlâ tehlikede ve kaçakçılık sürüyor</Text><BeginOffset>2803</BeginOffset><EndOffset>2843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl çözüm, işe yaramayan duvarların yıkılması ve nehirlerin yeniden serbestçe akması</Text><BeginOffset>2845</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2892</BeginOffset><EndOffset>2894</EndOffset></Span></Conn>
    <Arg1><Span><Text>işe yaramayan duvarların yıkılması</Text><BeginOffset>2857</BeginOffset><EndOffset>2891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nehirlerin yeniden serbestçe akması</Text><BeginOffset>2895</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2932</BeginOffset><EndOffset>2935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asıl çözüm, işe yaramayan duvarların yıkılması ve nehirlerin yeniden serbestçe akması</Text><BeginOffset>2845</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu onlarca yıl alacak ve yavruların o kadar vakti yok</Text><BeginOffset>2936</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2958</BeginOffset><EndOffset>2960</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bu onlarca yıl alacak</Text><BeginOffset>2932</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavruların o kadar vakti yok</Text><BeginOffset>2961</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama bu onlarca yıl alacak ve yavruların o kadar vakti yok</Text><BeginOffset>2932</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence elinizdeki paspasla başlayın, kusursuz çözüm henüz hazır değilse</Text><BeginOffset>2991</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>3054</BeginOffset><EndOffset>3061</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence elinizdeki paspasla başlayın</Text><BeginOffset>2991</BeginOffset><EndOffset>3025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kusursuz çözüm henüz hazır değilse</Text><BeginOffset>3027</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence elinizdeki paspasla başlayın, kusursuz çözüm henüz hazır değilse</Text><BeginOffset>2991</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kovadan çıkanlar altı yıl sonra denize dönecek</Text><BeginOffset>3063</BeginOffset><EndOffset>3113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlk kovadan çıkanlar altı yıl sonra denize dönecek</Text><BeginOffset>3063</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o gece köprüde olacağım, onlara el sallamak için</Text><BeginOffset>3115</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3163</BeginOffset><EndOffset>3167</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o gece köprüde olacağım</Text><BeginOffset>3115</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara el sallamak</Text><BeginOffset>3144</BeginOffset><EndOffset>3162</EndOffset></Span></Arg2>
  </Relation>
</Document>
