<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gönderdiyseniz</Text><BeginOffset>97</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elinizi kaldırın</Text><BeginOffset>25</BeginOffset><EndOffset>41</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer son bir ayda internetten aldığınız bir şeyi geri gönderdiyseniz</Text><BeginOffset>43</BeginOffset><EndOffset>111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Elinizi kaldırın, eğer son bir ayda internetten aldığınız bir şeyi geri gönderdiyseniz</Text><BeginOffset>25</BeginOffset><EndOffset>111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi etrafınıza bakın ve elleri sayın</Text><BeginOffset>113</BeginOffset><EndOffset>151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>136</BeginOffset><EndOffset>138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi etrafınıza bakın</Text><BeginOffset>113</BeginOffset><EndOffset>135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elleri sayın</Text><BeginOffset>139</BeginOffset><EndOffset>151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi etrafınıza bakın ve elleri sayın</Text><BeginOffset>113</BeginOffset><EndOffset>151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salonun neredeyse yarısı</Text><BeginOffset>153</BeginOffset><EndOffset>177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salonun neredeyse yarısı</Text><BeginOffset>153</BeginOffset><EndOffset>177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtemelen o kazağın rafa döneceğinden eminsiniz</Text><BeginOffset>179</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>233</BeginOffset><EndOffset>235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtemelen o kazağın rafa döneceğinden eminsiniz</Text><BeginOffset>179</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>229</BeginOffset><EndOffset>232</EndOffset></Span><Span><Text>öyle sanıyordum, bu sektörde çalışmaya başlamadan önce</Text><BeginOffset>236</BeginOffset><EndOffset>290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>286</BeginOffset><EndOffset>290</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de öyle sanıyordum</Text><BeginOffset>229</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sektörde çalışmaya başlamadan</Text><BeginOffset>253</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>292</BeginOffset><EndOffset>297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de öyle sanıyordum, bu sektörde çalışmaya başlamadan önce</Text><BeginOffset>229</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni şehrin dışındaki bir depoya müdür yaptılar</Text><BeginOffset>298</BeginOffset><EndOffset>345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra beni şehrin dışındaki bir depoya müdür yaptılar</Text><BeginOffset>292</BeginOffset><EndOffset>345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bina altı futbol sahası büyüklüğünde ve tek bir penceresi yok</Text><BeginOffset>347</BeginOffset><EndOffset>408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>384</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bina altı futbol sahası büyüklüğünde</Text><BeginOffset>347</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir penceresi yok</Text><BeginOffset>387</BeginOffset><EndOffset>408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bina altı futbol sahası büyüklüğünde ve tek bir penceresi yok</Text><BeginOffset>347</BeginOffset><EndOffset>408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sabah, çoğu giysi ve ayakkabı olmak üzere otuz bin paket geliyor</Text><BeginOffset>410</BeginOffset><EndOffset>478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her sabah, çoğu giysi ve ayakkabı olmak üzere otuz bin paket geliyor</Text><BeginOffset>410</BeginOffset><EndOffset>478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir işçinin her paket için kırk saniyesi var</Text><BeginOffset>480</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir işçinin her paket için kırk saniyesi var</Text><BeginOffset>480</BeginOffset><EndOffset>524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sürede kutuyu açması, ürünü koklaması ve bir karar vermesi gerekiyor</Text><BeginOffset>526</BeginOffset><EndOffset>597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>567</BeginOffset><EndOffset>569</EndOffset></Span></Conn>
    <Arg1><Span><Text>ürünü koklaması</Text><BeginOffset>551</BeginOffset><EndOffset>566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir karar vermesi</Text><BeginOffset>570</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu sürede kutuyu açması, ürünü koklaması ve bir karar vermesi gerekiyor</Text><BeginOffset>526</BeginOffset><EndOffset>597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer etiket yerindeyse ve kumaşta leke yoksa, ürün yeniden satışa çıkıyor</Text><BeginOffset>599</BeginOffset><EndOffset>672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yerindeyse</Text><BeginOffset>611</BeginOffset><EndOffset>621</EndOffset></Span></Conn>
    <Arg1><Span><Text>ürün yeniden satışa çıkıyor</Text><BeginOffset>645</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer etiket yerindeyse</Text><BeginOffset>599</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>622</BeginOffset><EndOffset>624</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer etiket yerindeyse</Text><BeginOffset>599</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumaşta leke yoksa</Text><BeginOffset>625</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>638</BeginOffset><EndOffset>643</EndOffset></Span></Conn>
    <Arg1><Span><Text>ürün yeniden satışa çıkıyor</Text><BeginOffset>645</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer etiket yerindeyse ve kumaşta leke yoksa</Text><BeginOffset>599</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>674</BeginOffset><EndOffset>677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer etiket yerindeyse ve kumaşta leke yoksa, ürün yeniden satışa çıkıyor</Text><BeginOffset>599</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğruca sağdaki banda gidiyor, tek bir düğmesi bile eksikse</Text><BeginOffset>678</BeginOffset><EndOffset>737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>eksikse</Text><BeginOffset>730</BeginOffset><EndOffset>737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama doğruca sağdaki banda gidiyor</Text><BeginOffset>674</BeginOffset><EndOffset>707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir düğmesi bile eksikse</Text><BeginOffset>709</BeginOffset><EndOffset>737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama doğruca sağdaki banda gidiyor, tek bir düğmesi bile eksikse</Text><BeginOffset>674</BeginOffset><EndOffset>737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftamda o bandın nerede bittiğini merak ettim</Text><BeginOffset>739</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk haftamda o bandın nerede bittiğini merak ettim</Text><BeginOffset>739</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip gördüm</Text><BeginOffset>791</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>791</BeginOffset><EndOffset>796</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüm</Text><BeginOffset>797</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>791</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gidip gördüm</Text><BeginOffset>791</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ucunda bir pres makinesi vardı</Text><BeginOffset>805</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ucunda bir pres makinesi vardı</Text><BeginOffset>805</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şirket neden yepyeni bir malı ezer</Text><BeginOffset>837</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>848</BeginOffset><EndOffset>853</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü bu daha ucuz</Text><BeginOffset>877</BeginOffset><EndOffset>895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şirket neden yepyeni bir malı ezer</Text><BeginOffset>837</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>877</BeginOffset><EndOffset>882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şirket neden yepyeni bir malı ezer</Text><BeginOffset>837</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu daha ucuz</Text><BeginOffset>883</BeginOffset><EndOffset>895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü bu daha ucuz</Text><BeginOffset>877</BeginOffset><EndOffset>895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesap çok basit ve her muhasebeci aynı sonuca varır</Text><BeginOffset>897</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>913</BeginOffset><EndOffset>915</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hesap çok basit</Text><BeginOffset>897</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her muhasebeci aynı sonuca varır</Text><BeginOffset>916</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hesap çok basit ve her muhasebeci aynı sonuca varır</Text><BeginOffset>897</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gömleğin maliyeti dört dolar, ama onu ütüleyip paketlemek altı dolar tutuyor</Text><BeginOffset>950</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>980</BeginOffset><EndOffset>983</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gömleğin maliyeti dört dolar</Text><BeginOffset>950</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu ütüleyip paketlemek altı dolar tutuyor</Text><BeginOffset>984</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ütüleyip</Text><BeginOffset>988</BeginOffset><EndOffset>996</EndOffset></Span></Conn>
    <Arg1><Span><Text>paketlemek altı dolar tutuyor</Text><BeginOffset>997</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama onu ütüleyip</Text><BeginOffset>980</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gömleğin maliyeti dört dolar, ama onu ütüleyip paketlemek altı dolar tutuyor</Text><BeginOffset>950</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada kötü niyetli kimse yok</Text><BeginOffset>1028</BeginOffset><EndOffset>1057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Burada kötü niyetli kimse yok</Text><BeginOffset>1028</BeginOffset><EndOffset>1057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes, işini iyi yapan ve hedefini tutturan makul bir insan</Text><BeginOffset>1059</BeginOffset><EndOffset>1119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1083</BeginOffset><EndOffset>1085</EndOffset></Span></Conn>
    <Arg1><Span><Text>işini iyi yapan</Text><BeginOffset>1067</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hedefini tutturan</Text><BeginOffset>1086</BeginOffset><EndOffset>1103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1121</BeginOffset><EndOffset>1123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes, işini iyi yapan ve hedefini tutturan makul bir insan</Text><BeginOffset>1059</BeginOffset><EndOffset>1119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçta her yıl iki milyon parça giysiyi çöpe atıyorduk</Text><BeginOffset>1124</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>sonuçta</Text><BeginOffset>1124</BeginOffset><EndOffset>1131</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes, işini iyi yapan ve hedefini tutturan makul bir insan</Text><BeginOffset>1059</BeginOffset><EndOffset>1119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve</Text><BeginOffset>1121</BeginOffset><EndOffset>1123</EndOffset></Span><Span><Text>her yıl iki milyon parça giysiyi çöpe atıyorduk</Text><BeginOffset>1132</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve sonuçta her yıl iki milyon parça giysiyi çöpe atıyorduk</Text><BeginOffset>1121</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kayıp hiçbir raporda görünmüyordu, "diğer giderler" satırına yazıldığı için</Text><BeginOffset>1181</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1255</BeginOffset><EndOffset>1259</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kayıp hiçbir raporda görünmüyordu</Text><BeginOffset>1181</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğer giderler" satırına yazıldığı</Text><BeginOffset>1220</BeginOffset><EndOffset>1254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kayıp hiçbir raporda görünmüyordu, "diğer giderler" satırına yazıldığı için</Text><BeginOffset>1181</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözümü bulan ben değilim</Text><BeginOffset>1261</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çözümü bulan ben değilim</Text><BeginOffset>1261</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Halime ve on iki yıldır dördüncü masada çalışıyor</Text><BeginOffset>1287</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1298</BeginOffset><EndOffset>1300</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adı Halime</Text><BeginOffset>1287</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki yıldır dördüncü masada çalışıyor</Text><BeginOffset>1301</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Halime ve on iki yıldır dördüncü masada çalışıyor</Text><BeginOffset>1287</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir öğle arasında kolumdan tutup beni masasına götürdü</Text><BeginOffset>1342</BeginOffset><EndOffset>1396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>1369</BeginOffset><EndOffset>1374</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni masasına götürdü</Text><BeginOffset>1375</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir öğle arasında kolumdan tutup</Text><BeginOffset>1342</BeginOffset><EndOffset>1374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir öğle arasında kolumdan tutup beni masasına götürdü</Text><BeginOffset>1342</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otur ve izle," dedi</Text><BeginOffset>1399</BeginOffset><EndOffset>1418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1404</BeginOffset><EndOffset>1406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otur</Text><BeginOffset>1399</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izle</Text><BeginOffset>1407</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Otur ve izle," dedi</Text><BeginOffset>1399</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım saatte aynı yeşil pantolondan on dokuz tane açtı</Text><BeginOffset>1420</BeginOffset><EndOffset>1474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yarım saatte aynı yeşil pantolondan on dokuz tane açtı</Text><BeginOffset>1420</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun kalıbı dar ve ben bunu marttan beri biliyorum," dedi</Text><BeginOffset>1477</BeginOffset><EndOffset>1535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1494</BeginOffset><EndOffset>1496</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun kalıbı dar</Text><BeginOffset>1477</BeginOffset><EndOffset>1493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu marttan beri biliyorum</Text><BeginOffset>1497</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1538</BeginOffset><EndOffset>1541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun kalıbı dar ve ben bunu marttan beri biliyorum</Text><BeginOffset>1477</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bana sormuyor</Text><BeginOffset>1542</BeginOffset><EndOffset>1561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama kimse bana sormuyor</Text><BeginOffset>1538</BeginOffset><EndOffset>1561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, ne tuhaf bir düzen</Text><BeginOffset>1564</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, ne tuhaf bir düzen</Text><BeginOffset>1564</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tasarımcılar başka bir ülkede ve depodan hiç haber almıyorlar</Text><BeginOffset>1598</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1628</BeginOffset><EndOffset>1630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tasarımcılar başka bir ülkede</Text><BeginOffset>1598</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>depodan hiç haber almıyorlar</Text><BeginOffset>1631</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Tasarımcılar başka bir ülkede ve depodan hiç haber almıyorlar</Text><BeginOffset>1598</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O pantolondan elli bin tane daha sipariş etmişlerdi, satış rakamlarını görünce</Text><BeginOffset>1661</BeginOffset><EndOffset>1739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1732</BeginOffset><EndOffset>1739</EndOffset></Span></Conn>
    <Arg1><Span><Text>O pantolondan elli bin tane daha sipariş etmişlerdi</Text><BeginOffset>1661</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>satış rakamlarını görünce</Text><BeginOffset>1714</BeginOffset><EndOffset>1739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1745</BeginOffset><EndOffset>1747</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tasarımcılar başka bir ülkede ve depodan hiç haber almıyorlar. O pantolondan elli bin tane daha sipariş etmişlerdi, satış rakamlarını görünce</Text><BeginOffset>1598</BeginOffset><EndOffset>1739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1741</BeginOffset><EndOffset>1744</EndOffset></Span><Span><Text>her masaya büyük ve kırmızı bir düğme koyduk</Text><BeginOffset>1748</BeginOffset><EndOffset>1792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz de her masaya büyük ve kırmızı bir düğme koyduk</Text><BeginOffset>1741</BeginOffset><EndOffset>1792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşçiler ona basıyor, aynı kusuru üçüncü kez gördüklerinde</Text><BeginOffset>1794</BeginOffset><EndOffset>1851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüklerinde</Text><BeginOffset>1838</BeginOffset><EndOffset>1851</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşçiler ona basıyor</Text><BeginOffset>1794</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı kusuru üçüncü kez gördüklerinde</Text><BeginOffset>1815</BeginOffset><EndOffset>1851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İşçiler ona basıyor, aynı kusuru üçüncü kez gördüklerinde</Text><BeginOffset>1794</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ürünün satışı o anda duruyor ve tasarımcının telefonu çalıyor</Text><BeginOffset>1853</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1882</BeginOffset><EndOffset>1884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ürünün satışı o anda duruyor</Text><BeginOffset>1853</BeginOffset><EndOffset>1881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tasarımcının telefonu çalıyor</Text><BeginOffset>1885</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ürünün satışı o anda duruyor ve tasarımcının telefonu çalıyor</Text><BeginOffset>1853</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöneticiler düğmenin kötüye kullanılacağından ve cironun düşeceğinden korkuyordu</Text><BeginOffset>1916</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1962</BeginOffset><EndOffset>1964</EndOffset></Span></Conn>
    <Arg1><Span><Text>düğmenin kötüye kullanılacağından</Text><BeginOffset>1928</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cironun düşeceğinden</Text><BeginOffset>1965</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1998</BeginOffset><EndOffset>2002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yöneticiler düğmenin kötüye kullanılacağından ve cironun düşeceğinden korkuyordu</Text><BeginOffset>1916</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işçiler on seferin dokuzunda haklı çıktı</Text><BeginOffset>2003</BeginOffset><EndOffset>2043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2045</BeginOffset><EndOffset>2051</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de her masaya büyük ve kırmızı bir düğme koyduk. İşçiler ona basıyor, aynı kusuru üçüncü kez gördüklerinde. Ürünün satışı o anda duruyor ve tasarımcının telefonu çalıyor. Yöneticiler düğmenin kötüye kullanılacağından ve cironun düşeceğinden korkuyordu. Oysa işçiler on seferin dokuzunda haklı çıktı</Text><BeginOffset>1741</BeginOffset><EndOffset>2043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekiz terziden oluşan bir ekip kurduk, küçük kusurları yerinde onarmak için</Text><BeginOffset>2052</BeginOffset><EndOffset>2127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2123</BeginOffset><EndOffset>2127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca sekiz terziden oluşan bir ekip kurduk</Text><BeginOffset>2045</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük kusurları yerinde onarmak</Text><BeginOffset>2091</BeginOffset><EndOffset>2122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca sekiz terziden oluşan bir ekip kurduk, küçük kusurları yerinde onarmak için</Text><BeginOffset>2045</BeginOffset><EndOffset>2127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onarılan ürünler yüzde otuz indirimli ve çoğu aynı gün tükeniyor</Text><BeginOffset>2129</BeginOffset><EndOffset>2193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2167</BeginOffset><EndOffset>2169</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onarılan ürünler yüzde otuz indirimli</Text><BeginOffset>2129</BeginOffset><EndOffset>2166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu aynı gün tükeniyor</Text><BeginOffset>2170</BeginOffset><EndOffset>2193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Onarılan ürünler yüzde otuz indirimli ve çoğu aynı gün tükeniyor</Text><BeginOffset>2129</BeginOffset><EndOffset>2193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşteriler bunu umduğumuzdan çok daha cazip buldu</Text><BeginOffset>2195</BeginOffset><EndOffset>2244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Müşteriler bunu umduğumuzdan çok daha cazip buldu</Text><BeginOffset>2195</BeginOffset><EndOffset>2244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yılda iadeler dörtte bir azaldı</Text><BeginOffset>2246</BeginOffset><EndOffset>2281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2299</BeginOffset><EndOffset>2301</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yılda iadeler dörtte bir azaldı</Text><BeginOffset>2246</BeginOffset><EndOffset>2281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pres makinesini</Text><BeginOffset>2283</BeginOffset><EndOffset>2298</EndOffset></Span><Span><Text>söküp sattık</Text><BeginOffset>2302</BeginOffset><EndOffset>2314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>2302</BeginOffset><EndOffset>2307</EndOffset></Span></Conn>
    <Arg1><Span><Text>sattık</Text><BeginOffset>2308</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pres makinesini de söküp</Text><BeginOffset>2283</BeginOffset><EndOffset>2307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pres makinesini de söküp sattık</Text><BeginOffset>2283</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, benim derdim aslında pantolonlar değil</Text><BeginOffset>2316</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Yani, benim derdim aslında pantolonlar değil</Text><BeginOffset>2316</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şirketin bir dördüncü masası var</Text><BeginOffset>2362</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her şirketin bir dördüncü masası var</Text><BeginOffset>2362</BeginOffset><EndOffset>2398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası bazen bir çağrı merkezi, bazen de bir bulaşıkhane</Text><BeginOffset>2400</BeginOffset><EndOffset>2455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orası bazen bir çağrı merkezi, bazen de bir bulaşıkhane</Text><BeginOffset>2400</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada oturan kişi en değerli bilgiye sahip ama toplantılara hiç çağrılmıyor</Text><BeginOffset>2457</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2500</BeginOffset><EndOffset>2503</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada oturan kişi en değerli bilgiye sahip</Text><BeginOffset>2457</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplantılara hiç çağrılmıyor</Text><BeginOffset>2504</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Orada oturan kişi en değerli bilgiye sahip ama toplantılara hiç çağrılmıyor</Text><BeginOffset>2457</BeginOffset><EndOffset>2532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu bulun ve yanına bir sandalye çekin</Text><BeginOffset>2534</BeginOffset><EndOffset>2572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2544</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu bulun</Text><BeginOffset>2534</BeginOffset><EndOffset>2543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanına bir sandalye çekin</Text><BeginOffset>2547</BeginOffset><EndOffset>2572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Onu bulun ve yanına bir sandalye çekin</Text><BeginOffset>2534</BeginOffset><EndOffset>2572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eminim ki bir saatte bir yıllık rapordan fazlasını öğrenirsiniz, eğer gururunuz buna engel değilse</Text><BeginOffset>2574</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>2665</BeginOffset><EndOffset>2672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eminim ki bir saatte bir yıllık rapordan fazlasını öğrenirsiniz</Text><BeginOffset>2574</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer gururunuz buna engel değilse</Text><BeginOffset>2639</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eminim ki bir saatte bir yıllık rapordan fazlasını öğrenirsiniz, eğer gururunuz buna engel değilse</Text><BeginOffset>2574</BeginOffset><EndOffset>2672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkürler</Text><BeginOffset>2674</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
</Document>
