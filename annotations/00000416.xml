<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Avukatın verdiği formda iki sütun var</Text><BeginOffset>13</BeginOffset><EndOffset>50</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evdeki her şeyi birinden birine yazmamız ve cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>52</BeginOffset><EndOffset>135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>93</BeginOffset><EndOffset>95</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evdeki her şeyi birinden birine yazmamız</Text><BeginOffset>52</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>96</BeginOffset><EndOffset>135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evdeki her şeyi birinden birine yazmamız ve cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>52</BeginOffset><EndOffset>135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşmalı boşanmanın en kolay kısmı buymuş, öyle dedi kadın</Text><BeginOffset>137</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Anlaşmalı boşanmanın en kolay kısmı buymuş, öyle dedi kadın</Text><BeginOffset>137</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuğumuz yok, ev kira, arabayı da geçen yıl satmıştık</Text><BeginOffset>198</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çocuğumuz yok</Text><BeginOffset>198</BeginOffset><EndOffset>211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ev kira</Text><BeginOffset>213</BeginOffset><EndOffset>220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>230</BeginOffset><EndOffset>232</EndOffset></Span></Conn>
    <Arg1><Span><Text>ev kira</Text><BeginOffset>213</BeginOffset><EndOffset>220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabayı</Text><BeginOffset>222</BeginOffset><EndOffset>229</EndOffset></Span><Span><Text>geçen yıl satmıştık</Text><BeginOffset>233</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>254</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuğumuz yok, ev kira, arabayı da geçen yıl satmıştık</Text><BeginOffset>198</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldan geriye, paylaşılacak yüz on metrekarelik eşyadan başka bir şey kalmıyor</Text><BeginOffset>259</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani on bir yıldan geriye, paylaşılacak yüz on metrekarelik eşyadan başka bir şey kalmıyor</Text><BeginOffset>254</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazar sabahı Selim elinde iki poğaça ve bir tomar renkli etiketle geliyor</Text><BeginOffset>346</BeginOffset><EndOffset>419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pazar sabahı Selim elinde iki poğaça ve bir tomar renkli etiketle geliyor</Text><BeginOffset>346</BeginOffset><EndOffset>419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı hâlâ cebinde olduğu halde zili çalıyor</Text><BeginOffset>421</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>450</BeginOffset><EndOffset>455</EndOffset></Span></Conn>
    <Arg1><Span><Text>zili çalıyor</Text><BeginOffset>456</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı hâlâ cebinde olduğu</Text><BeginOffset>421</BeginOffset><EndOffset>449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Anahtarı hâlâ cebinde olduğu halde zili çalıyor</Text><BeginOffset>421</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salondan başlıyoruz</Text><BeginOffset>470</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salondan başlıyoruz</Text><BeginOffset>470</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maviler onun, sarılar benim</Text><BeginOffset>491</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Maviler onun</Text><BeginOffset>491</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarılar benim</Text><BeginOffset>505</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Maviler onun, sarılar benim</Text><BeginOffset>491</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanepeyi ben alıyorum, çünkü onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil</Text><BeginOffset>596</BeginOffset><EndOffset>698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>619</BeginOffset><EndOffset>624</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanepeyi ben alıyorum</Text><BeginOffset>596</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil</Text><BeginOffset>625</BeginOffset><EndOffset>698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>711</BeginOffset><EndOffset>714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanepeyi ben alıyorum</Text><BeginOffset>596</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyon</Text><BeginOffset>700</BeginOffset><EndOffset>710</EndOffset></Span><Span><Text>tartışmasız ona gidiyor</Text><BeginOffset>715</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Televizyon ise tartışmasız ona gidiyor</Text><BeginOffset>700</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz</Text><BeginOffset>740</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>873</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz</Text><BeginOffset>740</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıcıya vermeye karar veriyoruz</Text><BeginOffset>881</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz. Kanepeyi ben alıyorum, çünkü onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil. Televizyon ise tartışmasız ona gidiyor. Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz. Sonunda kapıcıya vermeye karar veriyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç sesimiz yükselmiyor</Text><BeginOffset>915</BeginOffset><EndOffset>938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>940</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç sesimiz yükselmiyor</Text><BeginOffset>915</BeginOffset><EndOffset>938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz kavga etmeyi hiçbir zaman beceremedik</Text><BeginOffset>946</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Zaten biz kavga etmeyi hiçbir zaman beceremedik</Text><BeginOffset>940</BeginOffset><EndOffset>987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Edebilseydik belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>989</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Edebilseydik</Text><BeginOffset>989</BeginOffset><EndOffset>1001</EndOffset></Span></Conn>
    <Arg1><Span><Text>belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>1002</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Edebilseydik</Text><BeginOffset>989</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Edebilseydik belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>989</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaplıkta işler yavaşlıyor</Text><BeginOffset>1044</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kitaplıkta işler yavaşlıyor</Text><BeginOffset>1044</BeginOffset><EndOffset>1071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken aynı yazarları okuduğumuzdan birçok romandan ikişer tane var. Bunları ayırmak kolay olmalı, ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1073</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Öğrenciyken</Text><BeginOffset>1073</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı yazarları okuduğumuzdan</Text><BeginOffset>1085</BeginOffset><EndOffset>1113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken</Text><BeginOffset>1073</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>okuduğumuzdan</Text><BeginOffset>1100</BeginOffset><EndOffset>1113</EndOffset></Span></Conn>
    <Arg1><Span><Text>birçok romandan ikişer tane var</Text><BeginOffset>1114</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken aynı yazarları okuduğumuzdan</Text><BeginOffset>1073</BeginOffset><EndOffset>1113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>birçok romandan ikişer tane var</Text><BeginOffset>1114</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları ayırmak kolay olmalı, ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1147</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1177</BeginOffset><EndOffset>1180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunları ayırmak kolay olmalı</Text><BeginOffset>1147</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1181</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1215</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>içlerini açmak gerekiyor</Text><BeginOffset>1220</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama hangisinin kimin olduğunu anlamak</Text><BeginOffset>1177</BeginOffset><EndOffset>1214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Açınca da</Text><BeginOffset>1246</BeginOffset><EndOffset>1255</EndOffset></Span></Conn>
    <Arg1><Span><Text>vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1256</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açınca</Text><BeginOffset>1246</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1177</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açınca da vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1246</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Açınca da vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1246</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim bir sayfada uzun süre oyalanıyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Selim bir sayfada uzun süre oyalanıyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne okuduğunu sormuyorum</Text><BeginOffset>1415</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Onun yerine</Text><BeginOffset>1440</BeginOffset><EndOffset>1451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne okuduğunu sormuyorum</Text><BeginOffset>1415</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağa gidip çay koyuyorum</Text><BeginOffset>1452</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1460</BeginOffset><EndOffset>1465</EndOffset></Span></Conn>
    <Arg1><Span><Text>çay koyuyorum</Text><BeginOffset>1466</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun yerine mutfağa gidip</Text><BeginOffset>1440</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun yerine mutfağa gidip çay koyuyorum</Text><BeginOffset>1440</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım sebebini merak ediyor</Text><BeginOffset>1481</BeginOffset><EndOffset>1515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Arkadaşlarım sebebini merak ediyor</Text><BeginOffset>1481</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa rahat edecekler</Text><BeginOffset>1517</BeginOffset><EndOffset>1612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>1592</BeginOffset><EndOffset>1596</EndOffset></Span></Conn>
    <Arg1><Span><Text>rahat edecekler</Text><BeginOffset>1597</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa</Text><BeginOffset>1517</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa rahat edecekler</Text><BeginOffset>1517</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara anlatabileceğim bir olay yok ki</Text><BeginOffset>1614</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnızca">
    <Conn/>
    <Arg1><Span><Text>Onlara anlatabileceğim bir olay yok ki</Text><BeginOffset>1614</BeginOffset><EndOffset>1652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım</Text><BeginOffset>1654</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm</Text><BeginOffset>1654</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemek yaptım</Text><BeginOffset>1688</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>yemek yaptım</Text><BeginOffset>1688</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedim</Text><BeginOffset>1702</BeginOffset><EndOffset>1707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1708</BeginOffset><EndOffset>1710</EndOffset></Span></Conn>
    <Arg1><Span><Text>yedim</Text><BeginOffset>1702</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yattım</Text><BeginOffset>1711</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım</Text><BeginOffset>1654</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım</Text><BeginOffset>1719</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1787</BeginOffset><EndOffset>1794</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatırladım</Text><BeginOffset>1795</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce</Text><BeginOffset>1719</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım</Text><BeginOffset>1719</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ona itiraf ettiğimde kırılmadı</Text><BeginOffset>1807</BeginOffset><EndOffset>1842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettiğimde</Text><BeginOffset>1823</BeginOffset><EndOffset>1832</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmadı</Text><BeginOffset>1833</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ona itiraf ettiğimde</Text><BeginOffset>1807</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>1844</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmadı</Text><BeginOffset>1833</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rahatlamış göründü</Text><BeginOffset>1852</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1872</BeginOffset><EndOffset>1877</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aksine, rahatlamış göründü</Text><BeginOffset>1844</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da otelde yıllardır ilk kez deliksiz uyumuş</Text><BeginOffset>1878</BeginOffset><EndOffset>1923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1925</BeginOffset><EndOffset>1929</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım. Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım. Bunu ona itiraf ettiğimde kırılmadı. Aksine, rahatlamış göründü. Meğer o da otelde yıllardır ilk kez deliksiz uyumuş</Text><BeginOffset>1654</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün hikâye bu</Text><BeginOffset>1930</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bütün hikâye bu</Text><BeginOffset>1925</BeginOffset><EndOffset>1945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlığı ne yapacağız? diye sesleniyor kapıdan</Text><BeginOffset>1949</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çaydanlığı ne yapacağız? diye sesleniyor kapıdan</Text><BeginOffset>1949</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı senin olsun, üstü benim</Text><BeginOffset>2001</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Altı senin olsun</Text><BeginOffset>2001</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstü benim</Text><BeginOffset>2019</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Altı senin olsun, üstü benim</Text><BeginOffset>2001</BeginOffset><EndOffset>2029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülüyoruz</Text><BeginOffset>2031</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gülüyoruz</Text><BeginOffset>2031</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülerken sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2042</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Gülerken</Text><BeginOffset>2042</BeginOffset><EndOffset>2050</EndOffset></Span></Conn>
    <Arg1><Span><Text>sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2051</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülerken</Text><BeginOffset>2042</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gülerken sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2042</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz, zira sandalyelerin hepsi etiketlenmiş ve nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2086</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yaslanarak</Text><BeginOffset>2113</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>yiyoruz</Text><BeginOffset>2124</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak</Text><BeginOffset>2086</BeginOffset><EndOffset>2123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2133</BeginOffset><EndOffset>2137</EndOffset></Span></Conn>
    <Arg1><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz</Text><BeginOffset>2086</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sandalyelerin hepsi etiketlenmiş ve nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2138</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2171</BeginOffset><EndOffset>2173</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira sandalyelerin hepsi etiketlenmiş</Text><BeginOffset>2133</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2174</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz</Text><BeginOffset>2086</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zeytinli olanı yine bana almış</Text><BeginOffset>2218</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Zeytinli olanı yine bana almış</Text><BeginOffset>2218</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım, bu saatten sonra da söyleyecek değilim</Text><BeginOffset>2250</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2328</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım</Text><BeginOffset>2250</BeginOffset><EndOffset>2309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu saatten sonra</Text><BeginOffset>2311</BeginOffset><EndOffset>2327</EndOffset></Span><Span><Text>söyleyecek değilim</Text><BeginOffset>2331</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım, bu saatten sonra da söyleyecek değilim</Text><BeginOffset>2250</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşama doğru liste yüz seksen dört maddeye ulaşıyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Akşama doğru liste yüz seksen dört maddeye ulaşıyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye bir tek balkondaki limon ağacı kalıyor</Text><BeginOffset>2404</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geriye bir tek balkondaki limon ağacı kalıyor</Text><BeginOffset>2404</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2451</BeginOffset><EndOffset>2560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>2516</BeginOffset><EndOffset>2521</EndOffset></Span></Conn>
    <Arg1><Span><Text>getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2522</BeginOffset><EndOffset>2560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp</Text><BeginOffset>2451</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2451</BeginOffset><EndOffset>2560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu benimkini geçmesine rağmen bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2562</BeginOffset><EndOffset>2625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2587</BeginOffset><EndOffset>2593</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2594</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu benimkini geçmesine</Text><BeginOffset>2562</BeginOffset><EndOffset>2586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2594</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşılanması gerekiyormuş</Text><BeginOffset>2627</BeginOffset><EndOffset>2650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aşılanması gerekiyormuş</Text><BeginOffset>2627</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bahar birini çağırmaya niyetlendik ve her bahar unuttuk</Text><BeginOffset>2652</BeginOffset><EndOffset>2711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2691</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her bahar birini çağırmaya niyetlendik</Text><BeginOffset>2652</BeginOffset><EndOffset>2690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her bahar unuttuk</Text><BeginOffset>2694</BeginOffset><EndOffset>2711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her bahar birini çağırmaya niyetlendik ve her bahar unuttuk</Text><BeginOffset>2652</BeginOffset><EndOffset>2711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim saksıyı şöyle bir yokluyor, fakat yerinden oynatamıyor</Text><BeginOffset>2713</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2747</BeginOffset><EndOffset>2752</EndOffset></Span></Conn>
    <Arg1><Span><Text>Selim saksıyı şöyle bir yokluyor</Text><BeginOffset>2713</BeginOffset><EndOffset>2745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerinden oynatamıyor</Text><BeginOffset>2753</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>fakat yerinden oynatamıyor</Text><BeginOffset>2747</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökler alttaki delikten çıkmış, balkonun su giderine doğru yürümüş</Text><BeginOffset>2775</BeginOffset><EndOffset>2841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökler alttaki delikten çıkmış</Text><BeginOffset>2775</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>balkonun su giderine doğru yürümüş</Text><BeginOffset>2807</BeginOffset><EndOffset>2841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kökler alttaki delikten çıkmış, balkonun su giderine doğru yürümüş</Text><BeginOffset>2775</BeginOffset><EndOffset>2841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekersek ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>2843</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Çekersek</Text><BeginOffset>2843</BeginOffset><EndOffset>2851</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>2852</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekersek</Text><BeginOffset>2843</BeginOffset><EndOffset>2851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>2852</BeginOffset><EndOffset>2854</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2871</BeginOffset><EndOffset>2876</EndOffset></Span></Conn>
    <Arg1><Span><Text>saksı kırılacak</Text><BeginOffset>2855</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç ölecek</Text><BeginOffset>2877</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Çekersek ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>2843</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalsın, diyor</Text><BeginOffset>2892</BeginOffset><EndOffset>2905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="nasılsa">
    <Conn/>
    <Arg1><Span><Text>Kalsın, diyor</Text><BeginOffset>2892</BeginOffset><EndOffset>2905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni kiracılar sular</Text><BeginOffset>2907</BeginOffset><EndOffset>2927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yeni kiracılar sular</Text><BeginOffset>2907</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sulamazlarsa</Text><BeginOffset>2931</BeginOffset><EndOffset>2943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>2968</BeginOffset><EndOffset>2975</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sulamazlarsa</Text><BeginOffset>2931</BeginOffset><EndOffset>2943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz de pek sulamadık</Text><BeginOffset>2947</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2977</BeginOffset><EndOffset>2984</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de pek sulamadık aslında</Text><BeginOffset>2947</BeginOffset><EndOffset>2975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşadı</Text><BeginOffset>2985</BeginOffset><EndOffset>2991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gene de yaşadı</Text><BeginOffset>2977</BeginOffset><EndOffset>2991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formda böyle bir durum için ayrılmış bir yer yok</Text><BeginOffset>2993</BeginOffset><EndOffset>3041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Formda böyle bir durum için ayrılmış bir yer yok</Text><BeginOffset>2993</BeginOffset><EndOffset>3041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz seksen beşinci satıra "limon" yazıp iki sütunu da boş bırakıyorum</Text><BeginOffset>3043</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>3077</BeginOffset><EndOffset>3082</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki sütunu da boş bırakıyorum</Text><BeginOffset>3083</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz seksen beşinci satıra "limon" yazıp</Text><BeginOffset>3043</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüz seksen beşinci satıra "limon" yazıp iki sütunu da boş bırakıyorum</Text><BeginOffset>3043</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim paltosunu giydikten sonra anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3114</BeginOffset><EndOffset>3195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3140</BeginOffset><EndOffset>3145</EndOffset></Span></Conn>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3146</BeginOffset><EndOffset>3195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim paltosunu giydikten</Text><BeginOffset>3114</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3176</BeginOffset><EndOffset>3180</EndOffset></Span></Conn>
    <Arg1><Span><Text>epey uğraşıyor</Text><BeginOffset>3181</BeginOffset><EndOffset>3195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarı halkasından çıkarmak</Text><BeginOffset>3146</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3146</BeginOffset><EndOffset>3195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tırnakları hep kısadır</Text><BeginOffset>3197</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor. Tırnakları hep kısadır</Text><BeginOffset>3146</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elinden alıyorum ve ben çıkarıyorum</Text><BeginOffset>3221</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3238</BeginOffset><EndOffset>3240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elinden alıyorum</Text><BeginOffset>3221</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben çıkarıyorum</Text><BeginOffset>3241</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Elinden alıyorum ve ben çıkarıyorum</Text><BeginOffset>3221</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörün sesi kesilince mutfağa dönüyorum</Text><BeginOffset>3258</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesilince</Text><BeginOffset>3273</BeginOffset><EndOffset>3282</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağa dönüyorum</Text><BeginOffset>3283</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörün sesi kesilince</Text><BeginOffset>3258</BeginOffset><EndOffset>3282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asansörün sesi kesilince mutfağa dönüyorum</Text><BeginOffset>3258</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dirseğimde, nereden yapıştığını bilmediğim mavi bir etiket var</Text><BeginOffset>3302</BeginOffset><EndOffset>3364</EndOffset></Span></Arg2>
  </Relation>
</Document>
