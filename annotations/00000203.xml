<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>71</BeginOffset><EndOffset>73</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugüne kadar otuz bir açık su yarışına katıldım</Text><BeginOffset>23</BeginOffset><EndOffset>70</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların on dokuzunda sonuncu oldum</Text><BeginOffset>74</BeginOffset><EndOffset>109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve bunların on dokuzunda sonuncu oldum</Text><BeginOffset>71</BeginOffset><EndOffset>109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğer on ikisini bitiremedim</Text><BeginOffset>111</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>154</BeginOffset><EndOffset>158</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugüne kadar otuz bir açık su yarışına katıldım ve bunların on dokuzunda sonuncu oldum. Diğer on ikisini bitiremedim</Text><BeginOffset>23</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buraya kazanmanın sırlarını öğrenmek için geldiyseniz, yanlış salondasınız</Text><BeginOffset>159</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>196</BeginOffset><EndOffset>200</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldiyseniz</Text><BeginOffset>201</BeginOffset><EndOffset>212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani buraya kazanmanın sırlarını öğrenmek</Text><BeginOffset>154</BeginOffset><EndOffset>195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>geldiyseniz</Text><BeginOffset>201</BeginOffset><EndOffset>212</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanlış salondasınız</Text><BeginOffset>214</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani buraya kazanmanın sırlarını öğrenmek için geldiyseniz</Text><BeginOffset>154</BeginOffset><EndOffset>212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani buraya kazanmanın sırlarını öğrenmek için geldiyseniz, yanlış salondasınız</Text><BeginOffset>154</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzmeyi kırk dört yaşında öğrendim</Text><BeginOffset>235</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yüzmeyi kırk dört yaşında öğrendim</Text><BeginOffset>235</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir göl kıyısında büyümeme rağmen sudan ödüm kopuyordu</Text><BeginOffset>271</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>298</BeginOffset><EndOffset>304</EndOffset></Span></Conn>
    <Arg1><Span><Text>sudan ödüm kopuyordu</Text><BeginOffset>305</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir göl kıyısında büyümeme</Text><BeginOffset>271</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>333</BeginOffset><EndOffset>335</EndOffset></Span></Conn>
    <Arg1><Span><Text>sudan ödüm kopuyordu</Text><BeginOffset>305</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem</Text><BeginOffset>327</BeginOffset><EndOffset>332</EndOffset></Span><Span><Text>korkardı</Text><BeginOffset>336</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Annem de korkardı</Text><BeginOffset>327</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi iskeleye yaklaştırmaz, her yaz boğulan birinin hikâyesini anlatırdı</Text><BeginOffset>346</BeginOffset><EndOffset>418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizi iskeleye yaklaştırmaz</Text><BeginOffset>346</BeginOffset><EndOffset>372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yaz boğulan birinin hikâyesini anlatırdı</Text><BeginOffset>374</BeginOffset><EndOffset>418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>420</BeginOffset><EndOffset>425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir göl kıyısında büyümeme rağmen sudan ödüm kopuyordu. Annem de korkardı. Bizi iskeleye yaklaştırmaz, her yaz boğulan birinin hikâyesini anlatırdı</Text><BeginOffset>271</BeginOffset><EndOffset>418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün, altı yaşındaki oğlum bir otel havuzunun derin tarafına düştü</Text><BeginOffset>426</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>497</BeginOffset><EndOffset>499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir gün, altı yaşındaki oğlum bir otel havuzunun derin tarafına düştü</Text><BeginOffset>420</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben kenarda donup kaldım</Text><BeginOffset>500</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Ve ben kenarda donup kaldım</Text><BeginOffset>497</BeginOffset><EndOffset>524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tanımadığım bir adam elbiseleriyle atlayıp onu çıkardı</Text><BeginOffset>526</BeginOffset><EndOffset>580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>atlayıp</Text><BeginOffset>561</BeginOffset><EndOffset>568</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu çıkardı</Text><BeginOffset>569</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elbiseleriyle atlayıp</Text><BeginOffset>547</BeginOffset><EndOffset>568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tanımadığım bir adam elbiseleriyle atlayıp onu çıkardı</Text><BeginOffset>526</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlum on dakika sonra dondurma yiyordu, ben ise haftalarca uyuyamadım</Text><BeginOffset>582</BeginOffset><EndOffset>651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>626</BeginOffset><EndOffset>629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oğlum on dakika sonra dondurma yiyordu</Text><BeginOffset>582</BeginOffset><EndOffset>620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>622</BeginOffset><EndOffset>625</EndOffset></Span><Span><Text>haftalarca uyuyamadım</Text><BeginOffset>630</BeginOffset><EndOffset>651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>653</BeginOffset><EndOffset>667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve ben kenarda donup kaldım. Tanımadığım bir adam elbiseleriyle atlayıp onu çıkardı. Oğlum on dakika sonra dondurma yiyordu, ben ise haftalarca uyuyamadım</Text><BeginOffset>497</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sonbahar belediyenin kursuna yazıldım</Text><BeginOffset>668</BeginOffset><EndOffset>707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden o sonbahar belediyenin kursuna yazıldım</Text><BeginOffset>653</BeginOffset><EndOffset>707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bizim sınıf fotoğrafımız</Text><BeginOffset>709</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu bizim sınıf fotoğrafımız</Text><BeginOffset>709</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaki uzun boylu kişi benim</Text><BeginOffset>738</BeginOffset><EndOffset>768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Arkadaki uzun boylu kişi benim</Text><BeginOffset>738</BeginOffset><EndOffset>768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğerleri birinci sınıfa gidiyor</Text><BeginOffset>770</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diğerleri birinci sınıfa gidiyor</Text><BeginOffset>770</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzümü suya sokabilmem tam iki ay sürdü</Text><BeginOffset>817</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yüzümü suya sokabilmem tam iki ay sürdü</Text><BeginOffset>817</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su kulaklarıma dolduğu zaman kalbim deli gibi çarpıyordu ve hemen ayağa fırlıyordum</Text><BeginOffset>858</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>881</BeginOffset><EndOffset>886</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalbim deli gibi çarpıyordu ve hemen ayağa fırlıyordum</Text><BeginOffset>887</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su kulaklarıma dolduğu</Text><BeginOffset>858</BeginOffset><EndOffset>880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>915</BeginOffset><EndOffset>917</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalbim deli gibi çarpıyordu</Text><BeginOffset>887</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemen ayağa fırlıyordum</Text><BeginOffset>918</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>kalbim deli gibi çarpıyordu</Text><BeginOffset>887</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve hemen ayağa fırlıyordum</Text><BeginOffset>915</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Su kulaklarıma dolduğu zaman kalbim deli gibi çarpıyordu ve hemen ayağa fırlıyordum</Text><BeginOffset>858</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenim Rosa bir akşam yanıma çömeldi ve şöyle dedi: "Senin sorunun nefes alamamak değil, verememek</Text><BeginOffset>943</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>984</BeginOffset><EndOffset>986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenim Rosa bir akşam yanıma çömeldi</Text><BeginOffset>943</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle dedi: "Senin sorunun nefes alamamak değil, verememek</Text><BeginOffset>987</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve şöyle dedi: "Senin sorunun nefes alamamak değil, verememek</Text><BeginOffset>984</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>1048</BeginOffset><EndOffset>1056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>1048</BeginOffset><EndOffset>1056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha bulamam diye havayı içimde tutuyordum</Text><BeginOffset>1058</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1075</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>havayı içimde tutuyordum</Text><BeginOffset>1080</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha bulamam</Text><BeginOffset>1058</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1106</BeginOffset><EndOffset>1109</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir daha bulamam diye havayı içimde tutuyordum</Text><BeginOffset>1058</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eskisini bırakmazsanız yenisine yer kalmıyor</Text><BeginOffset>1110</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>bırakmazsanız</Text><BeginOffset>1119</BeginOffset><EndOffset>1132</EndOffset></Span></Conn>
    <Arg1><Span><Text>yenisine yer kalmıyor</Text><BeginOffset>1133</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama eskisini bırakmazsanız</Text><BeginOffset>1106</BeginOffset><EndOffset>1132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Üç yıl sonra</Text><BeginOffset>1156</BeginOffset><EndOffset>1168</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenim Rosa bir akşam yanıma çömeldi ve şöyle dedi: "Senin sorunun nefes alamamak değil, verememek</Text><BeginOffset>943</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yarışıma girdim</Text><BeginOffset>1169</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama eskisini bırakmazsanız yenisine yer kalmıyor</Text><BeginOffset>1106</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl sonra ilk yarışıma girdim</Text><BeginOffset>1156</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıl sonra ilk yarışıma girdim</Text><BeginOffset>1156</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş kilometrelik bir körfez geçişiydi</Text><BeginOffset>1190</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş kilometrelik bir körfez geçişiydi</Text><BeginOffset>1190</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düdük çalar çalmaz dört yüz kişi üzerimden geçti ve ortalık birden sessizleşti</Text><BeginOffset>1229</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çalar çalmaz</Text><BeginOffset>1235</BeginOffset><EndOffset>1247</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yüz kişi üzerimden geçti</Text><BeginOffset>1248</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düdük çalar çalmaz</Text><BeginOffset>1229</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1278</BeginOffset><EndOffset>1280</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yüz kişi üzerimden geçti</Text><BeginOffset>1248</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortalık birden sessizleşti</Text><BeginOffset>1281</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>dört yüz kişi üzerimden geçti</Text><BeginOffset>1248</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ortalık birden sessizleşti</Text><BeginOffset>1278</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>ve ortalık birden sessizleşti</Text><BeginOffset>1278</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımı kaldırdığımda yanımda sadece turuncu bir kano vardı</Text><BeginOffset>1309</BeginOffset><EndOffset>1367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaldırdığımda</Text><BeginOffset>1316</BeginOffset><EndOffset>1329</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanımda sadece turuncu bir kano vardı</Text><BeginOffset>1330</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımı kaldırdığımda</Text><BeginOffset>1309</BeginOffset><EndOffset>1329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Başımı kaldırdığımda yanımda sadece turuncu bir kano vardı</Text><BeginOffset>1309</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilmiyor olabilirsiniz ama her yarışta en arkadaki yüzücüye bir gönüllü eşlik eder</Text><BeginOffset>1369</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1392</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyor olabilirsiniz</Text><BeginOffset>1369</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yarışta en arkadaki yüzücüye bir gönüllü eşlik eder</Text><BeginOffset>1396</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama her yarışta en arkadaki yüzücüye bir gönüllü eşlik eder</Text><BeginOffset>1392</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona süpürge derler</Text><BeginOffset>1453</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ona süpürge derler</Text><BeginOffset>1453</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim süpürgem, Walter adında emekli bir postacıydı</Text><BeginOffset>1473</BeginOffset><EndOffset>1524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim süpürgem, Walter adında emekli bir postacıydı</Text><BeginOffset>1473</BeginOffset><EndOffset>1524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona özür dileyip duruyordum, çünkü benim yüzümden öğle yemeğini kaçırıyordu</Text><BeginOffset>1526</BeginOffset><EndOffset>1601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1555</BeginOffset><EndOffset>1560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona özür dileyip duruyordum</Text><BeginOffset>1526</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim yüzümden öğle yemeğini kaçırıyordu</Text><BeginOffset>1561</BeginOffset><EndOffset>1601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>1603</BeginOffset><EndOffset>1610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona özür dileyip duruyordum</Text><BeginOffset>1526</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küreğini bıraktı ve dedi ki, "Hanımefendi, öndekiler bunu bir saat yapıyor, siz üç saattir yapıyorsunuz</Text><BeginOffset>1611</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1628</BeginOffset><EndOffset>1630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda küreğini bıraktı</Text><BeginOffset>1603</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedi ki, "Hanımefendi, öndekiler bunu bir saat yapıyor, siz üç saattir yapıyorsunuz</Text><BeginOffset>1631</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sonunda küreğini bıraktı ve dedi ki, "Hanımefendi, öndekiler bunu bir saat yapıyor, siz üç saattir yapıyorsunuz</Text><BeginOffset>1603</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Walter o gün yolun geri kalanında bana kıyıdaki evleri tek tek tanıttı</Text><BeginOffset>1717</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Walter o gün yolun geri kalanında bana kıyıdaki evleri tek tek tanıttı</Text><BeginOffset>1717</BeginOffset><EndOffset>1787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yıl boyunca hepsine mektup taşımıştı</Text><BeginOffset>1789</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Otuz yıl boyunca hepsine mektup taşımıştı</Text><BeginOffset>1789</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi bahçede ısıran bir köpek olduğunu, hangi pencerede kimin kimden haber beklediğini biliyordu</Text><BeginOffset>1832</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hangi bahçede ısıran bir köpek olduğunu, hangi pencerede kimin kimden haber beklediğini biliyordu</Text><BeginOffset>1832</BeginOffset><EndOffset>1929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunların ancak yarısını duyabiliyordum</Text><BeginOffset>1931</BeginOffset><EndOffset>1973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben bunların ancak yarısını duyabiliyordum</Text><BeginOffset>1931</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kafam zamanın çoğunda suyun altındaydı</Text><BeginOffset>1975</BeginOffset><EndOffset>2013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bunların ancak yarısını duyabiliyordum; kafam zamanın çoğunda suyun altındaydı</Text><BeginOffset>1931</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karaya çıkışımın tek fotoğrafı bu</Text><BeginOffset>2015</BeginOffset><EndOffset>2048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karaya çıkışımın tek fotoğrafı bu</Text><BeginOffset>2015</BeginOffset><EndOffset>2048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkada gördüğünüz mavi yığın, havası indirilmiş bitiş kapısı</Text><BeginOffset>2050</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Arkada gördüğünüz mavi yığın, havası indirilmiş bitiş kapısı</Text><BeginOffset>2050</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakemler masalarını toplamıştı, muzlar bitmişti, madalyaların durduğu kutu çoktan bir kamyonete yüklenmişti</Text><BeginOffset>2112</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hakemler masalarını toplamıştı</Text><BeginOffset>2112</BeginOffset><EndOffset>2142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muzlar bitmişti</Text><BeginOffset>2144</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>muzlar bitmişti</Text><BeginOffset>2144</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>madalyaların durduğu kutu çoktan bir kamyonete yüklenmişti</Text><BeginOffset>2161</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hakemler masalarını toplamıştı, muzlar bitmişti, madalyaların durduğu kutu çoktan bir kamyonete yüklenmişti</Text><BeginOffset>2112</BeginOffset><EndOffset>2219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün plajda beni bekleyen bir tek kişi kalmıştı</Text><BeginOffset>2221</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bütün plajda beni bekleyen bir tek kişi kalmıştı</Text><BeginOffset>2221</BeginOffset><EndOffset>2269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlum, elinde kendi boyundan büyük bir havluyla, dizlerine kadar suyun içinde duruyordu</Text><BeginOffset>2271</BeginOffset><EndOffset>2358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Oğlum, elinde kendi boyundan büyük bir havluyla, dizlerine kadar suyun içinde duruyordu</Text><BeginOffset>2271</BeginOffset><EndOffset>2358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim kazandığımı sanıyordu</Text><BeginOffset>2360</BeginOffset><EndOffset>2387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Benim kazandığımı sanıyordu</Text><BeginOffset>2360</BeginOffset><EndOffset>2387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Etrafta başka yüzücü görmemişti</Text><BeginOffset>2389</BeginOffset><EndOffset>2420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Etrafta başka yüzücü görmemişti</Text><BeginOffset>2389</BeginOffset><EndOffset>2420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre denizde en uzun kalan kişi, doğal olarak en iyi yüzücüydü</Text><BeginOffset>2435</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ona göre denizde en uzun kalan kişi, doğal olarak en iyi yüzücüydü</Text><BeginOffset>2435</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu daha önce hiç böyle düşünmemiştim</Text><BeginOffset>2503</BeginOffset><EndOffset>2541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunu daha önce hiç böyle düşünmemiştim</Text><BeginOffset>2503</BeginOffset><EndOffset>2541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sporu hep önden izliyoruz</Text><BeginOffset>2543</BeginOffset><EndOffset>2568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sporu hep önden izliyoruz</Text><BeginOffset>2543</BeginOffset><EndOffset>2568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kameralar liderleri takip ediyor ve kupa verilince yayın bitiyor</Text><BeginOffset>2570</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2603</BeginOffset><EndOffset>2605</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kameralar liderleri takip ediyor</Text><BeginOffset>2570</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kupa verilince yayın bitiyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>verilince</Text><BeginOffset>2611</BeginOffset><EndOffset>2620</EndOffset></Span></Conn>
    <Arg1><Span><Text>yayın bitiyor</Text><BeginOffset>2621</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kupa verilince</Text><BeginOffset>2603</BeginOffset><EndOffset>2620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2636</BeginOffset><EndOffset>2643</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve kupa verilince yayın bitiyor</Text><BeginOffset>2603</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sırada suda hâlâ yüzlerce insan var</Text><BeginOffset>2644</BeginOffset><EndOffset>2681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Halbuki o sırada suda hâlâ yüzlerce insan var</Text><BeginOffset>2636</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu insanlar neden devam ediyor</Text><BeginOffset>2683</BeginOffset><EndOffset>2718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2700</BeginOffset><EndOffset>2705</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her birinin, saatle hiç ilgisi olmayan bir sebebi var</Text><BeginOffset>2720</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu insanlar neden devam ediyor</Text><BeginOffset>2683</BeginOffset><EndOffset>2718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2775</BeginOffset><EndOffset>2782</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her birinin, saatle hiç ilgisi olmayan bir sebebi var</Text><BeginOffset>2720</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu fotoğraftaki adam kemoterapisi bittikten hemen sonra kaydolmuş</Text><BeginOffset>2783</BeginOffset><EndOffset>2848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>hemen sonra</Text><BeginOffset>2827</BeginOffset><EndOffset>2838</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydolmuş</Text><BeginOffset>2839</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kemoterapisi bittikten</Text><BeginOffset>2804</BeginOffset><EndOffset>2826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Örneğin şu fotoğraftaki adam kemoterapisi bittikten hemen sonra kaydolmuş</Text><BeginOffset>2775</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanındaki kadın, ölen ikizinin bonesiyle yüzüyor</Text><BeginOffset>2850</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin şu fotoğraftaki adam kemoterapisi bittikten hemen sonra kaydolmuş. Yanındaki kadın, ölen ikizinin bonesiyle yüzüyor</Text><BeginOffset>2775</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları tanıyorum, çünkü arkada sohbet edecek bol bol vaktimiz oluyor</Text><BeginOffset>2900</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2918</BeginOffset><EndOffset>2923</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları tanıyorum</Text><BeginOffset>2900</BeginOffset><EndOffset>2916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkada sohbet edecek bol bol vaktimiz oluyor</Text><BeginOffset>2924</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onları tanıyorum, çünkü arkada sohbet edecek bol bol vaktimiz oluyor</Text><BeginOffset>2900</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka tarafın kendine özgü kuralları vardır</Text><BeginOffset>2970</BeginOffset><EndOffset>3012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Arka tarafın kendine özgü kuralları vardır</Text><BeginOffset>2970</BeginOffset><EndOffset>3012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse kimseye derecesini sormaz</Text><BeginOffset>3014</BeginOffset><EndOffset>3045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kimse kimseye derecesini sormaz</Text><BeginOffset>3014</BeginOffset><EndOffset>3045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bacağına kramp giren birinin yanından geçilmez</Text><BeginOffset>3047</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bacağına kramp giren birinin yanından geçilmez</Text><BeginOffset>3047</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kano gelene dek onunla birlikte beklenir</Text><BeginOffset>3095</BeginOffset><EndOffset>3135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>3107</BeginOffset><EndOffset>3110</EndOffset></Span></Conn>
    <Arg1><Span><Text>onunla birlikte beklenir</Text><BeginOffset>3111</BeginOffset><EndOffset>3135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kano gelene</Text><BeginOffset>3095</BeginOffset><EndOffset>3106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bacağına kramp giren birinin yanından geçilmez; kano gelene dek onunla birlikte beklenir</Text><BeginOffset>3047</BeginOffset><EndOffset>3135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denizanası gören, arkasındakilere haber vermekle yükümlüdür</Text><BeginOffset>3137</BeginOffset><EndOffset>3196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Denizanası gören, arkasındakilere haber vermekle yükümlüdür</Text><BeginOffset>3137</BeginOffset><EndOffset>3196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim durumumda bu oldukça hafif bir sorumluluk</Text><BeginOffset>3198</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim durumumda bu oldukça hafif bir sorumluluk</Text><BeginOffset>3198</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size hızlandığımı söylemeyi çok isterdim</Text><BeginOffset>3247</BeginOffset><EndOffset>3287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3289</BeginOffset><EndOffset>3294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size hızlandığımı söylemeyi çok isterdim</Text><BeginOffset>3247</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on yıldır haftada dört gün çalışsam da derecem sadece altı dakika düzeldi</Text><BeginOffset>3295</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çalışsam da</Text><BeginOffset>3322</BeginOffset><EndOffset>3333</EndOffset></Span></Conn>
    <Arg1><Span><Text>derecem sadece altı dakika düzeldi</Text><BeginOffset>3334</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat on yıldır haftada dört gün çalışsam</Text><BeginOffset>3289</BeginOffset><EndOffset>3330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>derecem sadece altı dakika düzeldi</Text><BeginOffset>3334</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değişen başka bir şey oldu</Text><BeginOffset>3370</BeginOffset><EndOffset>3396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Değişen başka bir şey oldu</Text><BeginOffset>3370</BeginOffset><EndOffset>3396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden iyi olamayacağım hiçbir işe başlamazdım. Şimdi berbat bir şekilde İtalyanca konuşuyorum ve daha da berbat bir şekilde akordeon çalıyorum</Text><BeginOffset>3398</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3447</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden iyi olamayacağım hiçbir işe başlamazdım</Text><BeginOffset>3398</BeginOffset><EndOffset>3445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>berbat bir şekilde İtalyanca konuşuyorum ve daha da berbat bir şekilde akordeon çalıyorum</Text><BeginOffset>3453</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3494</BeginOffset><EndOffset>3496</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi berbat bir şekilde İtalyanca konuşuyorum</Text><BeginOffset>3447</BeginOffset><EndOffset>3493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha da berbat bir şekilde akordeon çalıyorum</Text><BeginOffset>3497</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Şimdi berbat bir şekilde İtalyanca konuşuyorum ve daha da berbat bir şekilde akordeon çalıyorum</Text><BeginOffset>3447</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuncu olmaya razı olduğunuzda dünya çok genişliyor</Text><BeginOffset>3544</BeginOffset><EndOffset>3596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olduğunuzda</Text><BeginOffset>3564</BeginOffset><EndOffset>3575</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünya çok genişliyor</Text><BeginOffset>3576</BeginOffset><EndOffset>3596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuncu olmaya razı olduğunuzda</Text><BeginOffset>3544</BeginOffset><EndOffset>3575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuncu olmaya razı olduğunuzda dünya çok genişliyor</Text><BeginOffset>3544</BeginOffset><EndOffset>3596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaz Walter kanosunu bıraktı</Text><BeginOffset>3598</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen yaz Walter kanosunu bıraktı</Text><BeginOffset>3598</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yerine gelen gönüllü on altı yaşında ve yol boyunca bana "Hadi anne" diye bağırıyor</Text><BeginOffset>3633</BeginOffset><EndOffset>3716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3670</BeginOffset><EndOffset>3672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yerine gelen gönüllü on altı yaşında</Text><BeginOffset>3633</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yol boyunca bana "Hadi anne" diye bağırıyor</Text><BeginOffset>3673</BeginOffset><EndOffset>3716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yerine gelen gönüllü on altı yaşında ve yol boyunca bana "Hadi anne" diye bağırıyor</Text><BeginOffset>3633</BeginOffset><EndOffset>3716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3718</BeginOffset><EndOffset>3729</EndOffset></Span></Arg2>
  </Relation>
</Document>
